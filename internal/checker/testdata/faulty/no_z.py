begin, end = input().split()
words = set(input().split())
layer = {begin}
length = 1
while layer and end not in layer:
    words -= layer
    tried = {w[:i] + chr(c) + w[i + 1:] for w in layer for i in range(len(w)) for c in range(ord("a"), ord("z"))}
    layer = tried & words
    length += 1
print(length if layer else 0)

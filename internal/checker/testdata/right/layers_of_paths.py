# Prints every ladder. It carries whole paths, and marks a layer's words when the layer is done.
begin, end = input().split()
words = set(input().split()) - {begin}
paths = [[begin]]
while paths and not any(path[-1] == end for path in paths):
    longer = []
    for path in paths:
        word = path[-1]
        for i in range(len(word)):
            for c in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + c + word[i + 1:]
                if new in words:
                    longer.append(path + [new])
    words -= {path[-1] for path in longer}
    paths = longer
for path in reversed(paths):
    if path[-1] == end:
        print(*path)

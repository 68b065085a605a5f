begin, end = input().split()
words = set(input().split())
length = {begin: 1}
queue = [begin]
while queue:
    word = queue.pop(0)
    letters = list(word)
    for i in range(len(letters)):
        for c in "abcdefghijklmnopqrstuvwxyz":
            letters[i] = c
            new = "".join(letters)
            if new in words and new not in length:
                length[new] = length[word] + 1
                queue.append(new)
print(length.get(end, 0))

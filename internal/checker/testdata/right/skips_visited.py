# Marks late, but skips a word that it has taken before. It prints a ladder in capitals.
begin, end = input().split()
words = set(input().split())
letters = sorted(set("".join(words)))
queue = [[begin]]
visited = set()
while queue:
    path = queue.pop(0)
    word = path[-1]
    if word in visited:
        continue
    visited.add(word)
    if word == end:
        print("  ".join(path).upper(), end="\r\n")
        break
    for i in range(len(word)):
        for letter in letters:
            other = word[:i] + letter + word[i + 1:]
            if other in words and other not in visited:
                queue.append(path + [other])

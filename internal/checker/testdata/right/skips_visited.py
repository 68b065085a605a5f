# Marks late, but skips a word that it has taken before. It scans the list, and prints a ladder in capitals.
begin, end = input().split()
words = input().split()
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
    for other in words:
        if other not in visited and sum(a != b for a, b in zip(word, other)) == 1:
            queue.append(path + [other])

# Its argument says whether to print the length or every ladder.
import sys
from collections import deque

begin, end = input().split()
words = set(input().split())
queue = deque([[begin]])
visited = set()
found = []
while queue:
    path = queue.popleft()
    if found and len(path) > len(found[0]):
        break
    word = path[-1]
    visited.add(word)
    if word == end:
        found.append(path)
    for i in range(len(word)):
        for c in "abcdefghijklmnopqrstuvwxyz":
            new = word[:i] + c + word[i + 1:]
            if new in words and new not in visited:
                queue.append(path + [new])
if "all" in sys.argv:
    for path in found:
        print(*path)
else:
    print(len(found[0]) if found else 0)

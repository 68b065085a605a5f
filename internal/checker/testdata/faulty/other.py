# A search with a fault that is none of the classic ones. Its argument says which.
import sys

fault = sys.argv[1]
begin, end = input().split()
words = set(input().split())
letters = "abcdefghijklmnopqrstuvwxyz"
if fault == "no-q":
    letters = letters.replace("q", "")
paths = {begin: [begin]}
queue = [begin]
for word in queue:
    for i in range(len(word)):
        for c in letters:
            new = word[:i] + c + word[i + 1:]
            if new in words and new not in paths:
                paths[new] = paths[word] + [new]
                queue.append(new)
ladder = paths.get(end, [])

if fault == "one-ladder":
    print(*ladder)
elif fault == "one-more":
    print(len(ladder) + 1 if ladder else 0)
elif fault == "needs-a-ladder" and end in words:
    print(len(paths[end]))
elif fault == "one-letter" and len(begin) == 1:
    print(0)
elif fault == "shallow" and len(ladder) > 8:
    print(0)
else:
    print(len(ladder))

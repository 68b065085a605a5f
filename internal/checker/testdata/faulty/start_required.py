# With the argument "none", the goal need not be listed.
import sys

begin, end = input().split()
words = input().split()
if "none" in sys.argv:
    words.append(end)
graph = {w: [v for v in words if sum(a != b for a, b in zip(w, v)) == 1] for w in words}
length = {begin: 1}
queue = [begin]
while queue:
    word = queue.pop(0)
    for other in graph.get(word, []):
        if other not in length:
            length[other] = length[word] + 1
            queue.append(other)
print(length.get(end, 0))

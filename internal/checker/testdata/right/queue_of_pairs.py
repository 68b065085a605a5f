# Tries every letter, and tests the goal on taking. Its argument is the rule for the ends.
import sys
from collections import deque

rule = sys.argv[1] if len(sys.argv) > 1 else "goal"
begin, end = input().split()
words = set(input().split())
if rule == "none":
    words.add(end)


def solve():
    if rule == "both" and begin not in words:
        return 0
    queue = deque([(begin, 1)])
    seen = {begin}
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            for c in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + c + word[i + 1:]
                if new in words and new not in seen:
                    seen.add(new)
                    queue.append((new, length + 1))
    return 0


print(solve())

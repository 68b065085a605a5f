# Its argument says whether to print the length or the ladder.
import sys

begin, end = input().split()
words = set(input().split())


def solve():
    queue = [[begin]]
    seen = {begin}
    while queue:
        path = queue.pop()
        word = path[-1]
        if word == end:
            return path
        for i in range(len(word)):
            for c in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + c + word[i + 1:]
                if new in words and new not in seen:
                    seen.add(new)
                    queue.append(path + [new])
    return []


if "ladder" in sys.argv:
    print(*solve())
else:
    print(len(solve()))

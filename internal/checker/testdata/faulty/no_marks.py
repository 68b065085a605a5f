from collections import deque

begin, end = input().split()
words = set(input().split())


def solve():
    queue = deque([(begin, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            for c in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + c + word[i + 1:]
                if new in words:
                    queue.append((new, length + 1))
    return 0


print(solve())

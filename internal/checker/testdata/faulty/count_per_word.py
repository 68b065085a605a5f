from collections import deque

begin, end = input().split()
words = set(input().split())


def solve():
    words.discard(begin)
    queue = deque([begin])
    steps = 0
    while queue:
        word = queue.popleft()
        steps += 1
        if word == end:
            return steps
        for i in range(len(word)):
            for c in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + c + word[i + 1:]
                if new in words:
                    words.remove(new)
                    queue.append(new)
    return 0


print(solve())

begin, end = input().split()
words = set(input().split())


def solve():
    queue = [(begin, 1)]
    for word, length in queue:
        for i in range(len(word)):
            for c in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + c + word[i + 1:]
                if new == end:
                    return length + 1
                if new in words:
                    words.remove(new)
                    queue.append((new, length + 1))
    return 0


print(solve())

begin, end = input().split()
words = input().split()


def solve():
    queue = [(begin, 1)]
    while queue:
        word, length = queue.pop(0)
        if word == end:
            return length
        for other in words:
            if sum(a != b for a, b in zip(word, other)) == 1:
                words.remove(other)
                queue.append((other, length + 1))
    return 0


print(solve())

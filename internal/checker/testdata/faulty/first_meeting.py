from collections import deque

begin, end = input().split()
words = set(input().split())


def visit(queue, mine, theirs):
    word = queue.popleft()
    for i in range(len(word)):
        for c in "abcdefghijklmnopqrstuvwxyz":
            new = word[:i] + c + word[i + 1:]
            if new in theirs:
                return mine[word] + theirs[new]
            if new in words and new not in mine:
                mine[new] = mine[word] + 1
                queue.append(new)
    return 0


def solve():
    if end not in words:
        return 0
    front, back = deque([begin]), deque([end])
    from_front, from_back = {begin: 1}, {end: 1}
    while front and back:
        answer = visit(front, from_front, from_back) or visit(back, from_back, from_front)
        if answer:
            return answer
    return 0


print(solve())

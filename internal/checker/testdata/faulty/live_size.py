begin, end = input().split()
words = set(input().split())


def solve():
    if end not in words:
        return 0
    queue = [begin]
    seen = {begin}
    level = 1
    while queue:
        done = 0
        while done < len(queue):
            word = queue.pop(0)
            done += 1
            for i in range(len(word)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    new = word[:i] + c + word[i + 1:]
                    if new == end:
                        return level + 1
                    if new in words and new not in seen:
                        seen.add(new)
                        queue.append(new)
        level += 1
    return 0


print(solve())

begin, end = input().split()
words = set(input().split())
seen = {begin}


def search(word, length):
    if word == end:
        return length
    for i in range(len(word)):
        for c in "abcdefghijklmnopqrstuvwxyz":
            new = word[:i] + c + word[i + 1:]
            if new in words and new not in seen:
                seen.add(new)
                found = search(new, length + 1)
                if found:
                    return found
    return 0


print(search(begin, 1))

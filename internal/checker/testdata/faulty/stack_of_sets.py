begin, end = input().split()
unseen = set(input().split()) - {begin}
length = {begin: 1}
todo = [begin]
while todo:
    word = todo.pop()
    near = {other for other in unseen if sum(a != b for a, b in zip(word, other)) == 1}
    unseen -= near
    for other in near:
        length[other] = length[word] + 1
        todo.append(other)
print(length.get(end, 0))

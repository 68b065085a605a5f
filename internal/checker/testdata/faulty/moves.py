begin, end = input().split()
words = input().split()
distance = {begin: 0}
todo = [begin]
for word in todo:
    for other in words:
        if other not in distance and sum(a != b for a, b in zip(word, other)) == 1:
            distance[other] = distance[word] + 1
            todo.append(other)
print(distance.get(end, 0))

from collections import deque


def ladder(start, goal, words):  #@top
    if start == goal:
        return [start]
    queue, parent = deque([start]), {start: None}  #@0
    while queue:  #@1
        word = queue.popleft()  #@2
        for nxt in neighbours(word, words):  #@3
            if nxt in parent: continue  #@4
            parent[nxt] = word  #@5
            if nxt == goal:  #@6
                return walk_back(goal, parent)  #@then
            queue.append(nxt)  #@7
    return None  #@8
#@bottom

def neighbours(word, words):
    """The words that differ from word in one letter, in order."""
    return sorted(
        other for other in words
        if len(other) == len(word)
        and sum(a != b for a, b in zip(word, other)) == 1
    )


def walk_back(word, parent):
    path = []
    while word is not None:
        path.append(word)
        word = parent[word]
    return path[::-1]


if __name__ == "__main__":
    print(ladder("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))

// Calls a learner's function as its judge would. Package runner describes the requests and the replies.

// A judge includes the whole standard library, and opens its namespace.
#ifdef WORDLADDER_BATCH
#pragma GCC optimize("O2")  // A judge optimises, and an online compiler may not.
#endif
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#ifdef __linux__
#include <sys/resource.h>
#endif
using namespace std;

#define main wordladder_learners_main
#include "call.h"
#undef main

namespace wordladder_driver {

// Words is the type in which the function takes its words, without its reference or const.
template <typename T>
decay_t<T> parameterOf(void (*)(T));
using Words = decltype(parameterOf(static_cast<void (*)(WORDLADDER_WORDS)>(nullptr)));

template <typename Container>
Container contain(const vector<string>& words) {
    if constexpr (is_constructible_v<Container, const char*>) {
        return Container("words.txt");
    } else {
        return Container(words.begin(), words.end());
    }
}

template <typename T>
string json(const T& value) {
    if constexpr (is_arithmetic_v<T>) {
        return to_string(static_cast<long long>(value));
    } else if constexpr (is_convertible_v<T, string>) {
        string text = value;
        replace_if(text.begin(), text.end(), [](char c) { return c < ' ' || c == '"' || c == '\\'; }, '?');
        return '"' + text + '"';
    } else {
        string items;
        for (const auto& item : value) {
            items += (items.empty() ? "" : ",") + json(item);
        }
        return "[" + items + "]";
    }
}

// goodSolution solves the problem in the usual way, to show how fast this machine is.
int goodSolution(const string& start, const string& goal, const vector<string>& words) {
    unordered_set<string> unseen(words.begin(), words.end());
    queue<pair<string, int>> waiting;
    for (waiting.emplace(start, 1); !waiting.empty(); waiting.pop()) {
        const auto& [word, length] = waiting.front();
        if (word == goal) {
            return length;
        }
        for (size_t at = 0; at < word.size(); at++) {
            string other = word;
            for (other[at] = 'a'; other[at] <= 'z'; other[at]++) {
                if (unseen.erase(other) > 0) {
                    waiting.emplace(other, length + 1);
                }
            }
        }
    }
    return 0;
}

// call returns the function's answer as JSON, and the seconds that it took.
pair<string, double> call(const string& request) {
    istringstream fields(request);
    string mode, start, goal;
    fields >> mode >> start >> goal;
    const vector<string> words{istream_iterator<string>(fields), istream_iterator<string>()};
    Words contained = contain<Words>(words);
    const auto began = chrono::steady_clock::now();
    const string value = mode == "pace" ? json(goodSolution(start, goal, words)) : json(WORDLADDER_CALL);
    const chrono::duration<double> taken = chrono::steady_clock::now() - began;
    return {value, taken.count()};
}

// An exception is left to end the process, so that a build for debugging can say where it was thrown.
string answer(const string& request) {
    const auto [value, seconds] = wordladder_driver::call(request);
    return "{\"value\":" + value + ",\"seconds\":" + to_string(seconds) + "}";
}

// receive and send keep to C's streams, since solutions often reconfigure those of C++.
bool receive(string& request) {
    request.clear();
    for (int c = getchar(); c != EOF && c != '\n'; c = getchar()) {
        request += static_cast<char>(c);
    }
    return !request.empty();
}

void send(const string& reply) {
    printf("\n\x1ewordladder %s\n", reply.c_str());
    fflush(stdout);
}

}  // namespace wordladder_driver

#ifdef WORDLADDER_BATCH
#include "batch.h"
#else
int main() {
#if defined(__linux__) && !defined(WORDLADDER_DEBUGGING)
    const rlimit memory = {1 << 30, 1 << 30};
    setrlimit(RLIMIT_DATA, &memory);
#endif
    cout.rdbuf(nullptr);  // The learner's prints are no part of the answer.
    wordladder_driver::send("{}");
    for (string request; wordladder_driver::receive(request);) {
        wordladder_driver::send(wordladder_driver::answer(request));
    }
}
#endif

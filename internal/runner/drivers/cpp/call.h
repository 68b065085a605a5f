// Says how to call the learner's function. The runner writes its own in place of this one, which is for the linter.
inline int ladderLength(const string&, const string&, vector<string>&) { return 0; }
#define WORDLADDER_WORDS vector<string>& words
#define WORDLADDER_CALL ladderLength(start, goal, contained)

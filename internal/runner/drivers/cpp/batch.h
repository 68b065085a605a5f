// Runs the function on cases that are in the same file. Batch, in package runner, describes the line that it prints.
#include <csignal>
#include <sys/time.h>

#ifndef WORDLADDER_CASES
#define WORDLADDER_CASES "tag", "run a b b"
#endif

namespace wordladder_driver {

string line;

// finish may be called from a signal, so it allocates nothing.
[[noreturn]] void finish(const char* trouble, const char* detail) {
    printf("\n%s%s%s]END\n", line.c_str(), trouble, detail);
    fflush(stdout);
    _Exit(0);
}

void onSignal(int number) {
    if (number == SIGALRM) {
        finish("!time", "");
    }
    finish("!0:", number == SIGSEGV ? "segmentation fault" : "it was stopped by the system");
}

void catchSignals() {
    static char spareStack[1 << 16];  // The handler needs one of its own if the program's has overflowed.
    stack_t stack = {};
    stack.ss_sp = spareStack;
    stack.ss_size = sizeof spareStack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK;
    for (int number : {SIGALRM, SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGBUS}) {
        sigaction(number, &action, nullptr);
    }
}

}  // namespace wordladder_driver

int main() {
    const vector<string> cases = {WORDLADDER_CASES};
    cout.rdbuf(nullptr);  // The learner's prints are no part of the answer.
    wordladder_driver::catchSignals();
    wordladder_driver::line = cases[0] + "[";
    for (size_t at = 1; at < cases.size(); at++) {
        wordladder_driver::line += at > 1 ? ";" : "";
        const itimerval limit = {{0, 0}, {2, 0}};
        setitimer(ITIMER_REAL, &limit, nullptr);
        try {
            wordladder_driver::line += wordladder_driver::call(cases[at]).first;
        } catch (const exception& error) {
            wordladder_driver::finish("!0:", error.what());
        }
    }
    wordladder_driver::finish("", "");
}

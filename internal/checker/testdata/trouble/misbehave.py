# Does what its first argument says, and never reads its input. A second
# argument names a file, to which it adds the ID of each process that would live on.
import os
import signal
import subprocess
import sys
import time


def record(pid):
    with open(sys.argv[2], "a") as file:
        print(pid, file=file)


def start_child(**options):
    record(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], **options).pid)


trouble = sys.argv[1]
if trouble == "crash":
    sys.stderr.write("noise\n" * 100000)
    sys.exit("\x1b[2Jthe last words")
if trouble == "hang":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    record(os.getpid())
    start_child()
    time.sleep(60)
while trouble == "flood":
    sys.stdout.write("2\n" * 1000)
while trouble == "flood-stderr":
    sys.stderr.write("2\n" * 1000)
if trouble == "child":
    start_child()
if trouble == "quiet-child":
    start_child(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
if trouble == "lost-child":
    start_child(start_new_session=True)
if trouble == "brief-child":
    subprocess.Popen([sys.executable, "-c", ""])
print(2)

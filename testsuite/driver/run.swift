// `run` gives the program its arguments and input, and takes on its exit status.
// RUN: echo typed | expect -status 3 swc run %s -- one '-O' 'and three' | FileCheck %s
// CHECK: ["run", "one", "-O", "and three"]
// CHECK-NEXT: typed
import Glibc

print(CommandLine.arguments)
print(readLine()!)
exit(3)

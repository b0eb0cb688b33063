// A defer inside a defer is lowered once, or these would make a million copies of the innermost.
// RUN: swc run -Onone --verify %s | FileCheck %s

func step(_ count: inout Int) throws { count += 1 }

func nested() {
  var count = 0
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  do { defer {
  print(count) // CHECK: 20
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
  }; try step(&count) } catch {}
}
nested()

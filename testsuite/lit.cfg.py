import os

import lit.formats

suite = os.path.dirname(os.path.abspath(__file__))
built = os.path.join(os.path.dirname(suite), "bin")

config.name = "swc"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".swift", ".sir", ".test"]
config.excludes = ["Inputs", "bench", "tools"]
config.test_source_root = suite
config.test_exec_root = os.path.join(built, "testsuite")

config.environment["PATH"] = os.pathsep.join([built, os.path.join(os.environ["LLVM_DIR"], "bin"), os.environ["PATH"]])
config.environment["SWC_CACHE"] = os.path.join(built, "cache")
config.environment["SWC_STACK"] = "1"
# Not the newest on PATH, which would make the results depend on what else is installed.
config.environment["SWC_CLANG"] = config.clang = os.environ.get("SWC_CLANG", os.path.join(os.environ["LLVM_DIR"], "bin", "clang"))

config.substitutions.append(("%{clang}", config.clang))
config.substitutions.append(("%{swc-path}", os.path.join(built, "swc")))

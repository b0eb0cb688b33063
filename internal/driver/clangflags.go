package driver

import "swc/passes"

var clangLevels = map[passes.Level]string{passes.Speed: "-O2", passes.None: "-O0", passes.Size: "-Os", passes.Unchecked: "-O2"}

func (m Mode) llvmFlags() []string {
	// LLVM would turn selects back into branches, which data such as a sort's cannot predict. And it would
	// swap two neighbouring elements as one vector, whose load then stalls on the stores of the swap before.
	return append(m.sanitizerFlags(), clangLevels[m.Level], "-mllvm", "-x86-cmov-converter=false",
		"-mllvm", "-slp-threshold=1")
}

func (m Mode) sanitizerFlags() []string {
	if m.Sanitize {
		return []string{"-fsanitize=address", "-fno-omit-frame-pointer"}
	}
	return nil
}

// cFlags is for the program's own C.
func (m Mode) cFlags() []string {
	flags := append(m.sanitizerFlags(), clangLevels[m.Level], "-ffunction-sections", "-fdata-sections")
	if m.DebugFrom != "" {
		flags = append(flags, "-g", "-fdebug-compilation-dir="+m.DebugFrom)
	}
	return flags
}

func (m Mode) runtimeFlags() []string {
	flags := append(m.sanitizerFlags(), "-std=gnu11", "-O2", "-ffunction-sections", "-fdata-sections")
	if m.Stats {
		flags = append(flags, "-DSWC_STATS")
	}
	if m.Sanitize {
		flags = append(flags, "-DSWC_SANITIZE")
	}
	return flags
}

func (m Mode) linkFlags() []string {
	if m.Static {
		return append(m.sanitizerFlags(), "-static")
	}
	return m.sanitizerFlags()
}

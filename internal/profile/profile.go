// Package profile runs a program that counts its costs, and reads what it writes; see runtime/c/profile.c.
package profile

import (
	"encoding/binary"
	"os"

	"swc/ir"
)

// Counters is what was measured at one site.
type Counters struct {
	Costs [ir.NumCosts]int64
	Bytes int64
	// These are the part of the allocations that copies made.
	CopyAllocations, CopyBytes int64
}

// Measurement is one run of a program.
type Measurement struct {
	Sites []Counters
	// Heap is nil if the program died before it could be surveyed.
	Heap   *Heap
	Ending *os.ProcessState
}

// Heap is the objects that lived at exit.
type Heap struct {
	Objects    []Object
	references []int32
	ends       []int // for each object, of its references
}

// Object is an instance of a class, or a box.
type Object struct {
	Site, Kind int32
	Strong     int32 // not positive if only weak references keep its memory
	Size       int64
}

func (h *Heap) referencesOf(object int32) []int32 {
	if object == 0 {
		return h.references[:h.ends[0]]
	}
	return h.references[h.ends[object-1]:h.ends[object]]
}

// decodeHeap returns nil unless the survey is whole.
func decodeHeap(survey []byte) *Heap {
	whole := true
	next := func() int32 {
		if whole = len(survey) >= 4; !whole {
			return -1
		}
		word := binary.LittleEndian.Uint32(survey)
		survey = survey[4:]
		return int32(word)
	}
	const leastWords = 6 // for each object
	count := next()
	referenceCount := len(survey)/4 - leastWords*int(count)
	if count < 0 || referenceCount < 0 {
		return nil
	}
	h := &Heap{Objects: make([]Object, count), ends: make([]int, count), references: make([]int32, 0, referenceCount)}
	for i := range h.Objects {
		h.Objects[i] = Object{Site: next(), Size: int64(uint32(next())) | int64(next())<<32, Strong: next()}
	}
	for i := range h.Objects {
		h.Objects[i].Kind = next()
		for target := next(); target >= 0; target = next() {
			if target >= count {
				return nil
			}
			h.references = append(h.references, target)
		}
		h.ends[i] = len(h.references)
	}
	if !whole {
		return nil
	}
	return h
}

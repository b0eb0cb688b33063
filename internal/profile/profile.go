// Package profile reads what a profiled program has written; see runtime/c/profile.c.
package profile

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"swc/ir"
)

// Variable names, in the program's environment, the file that it writes. The file must exist.
const Variable = "SWC_PROFILE"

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
	Heap *Heap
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

// Read reads the counters of some sites, which are padded to a size, and the heap if it follows.
func Read(file io.Reader, sites, countersSize int) (*Measurement, error) {
	r, m := bufio.NewReader(file), &Measurement{Sites: make([]Counters, sites)}
	err := binary.Read(r, binary.LittleEndian, m.Sites)
	if err == nil {
		_, err = r.Discard(countersSize - binary.Size(m.Sites))
	}
	if err != nil {
		return nil, fmt.Errorf("the program left no profile: %w", err)
	}
	if heap, err := readHeap(&words{r: r}); err == nil {
		m.Heap = heap
	}
	return m, nil
}

// words gives -1 after an error.
type words struct {
	r      io.Reader
	buffer [8]byte
	err    error
}

func (w *words) next() int64 {
	if w.err == nil {
		_, w.err = io.ReadFull(w.r, w.buffer[:])
	}
	if w.err != nil {
		return -1
	}
	return int64(binary.LittleEndian.Uint64(w.buffer[:]))
}

func readHeap(w *words) (*Heap, error) {
	h, count := &Heap{}, w.next()
	for i := int64(0); i < count && w.err == nil; i++ {
		h.Objects = append(h.Objects, Object{Site: int32(w.next()), Size: w.next(), Strong: int32(w.next())})
	}
	for i := range h.Objects {
		h.Objects[i].Kind = int32(w.next())
		for target := w.next(); target >= 0; target = w.next() {
			if target >= count {
				return nil, errors.New("a reference leads out of the heap")
			}
			h.references = append(h.references, int32(target))
		}
		h.ends = append(h.ends, len(h.references))
	}
	return h, w.err
}

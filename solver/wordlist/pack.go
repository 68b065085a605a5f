package wordlist

import (
	"context"
	"encoding/binary"
	"iter"
	"math"
	"strings"
)

// A pacer polls a context after every so much work. In a browser that poll is
// the page's only chance to draw.
type pacer struct {
	ctx  context.Context
	work int
	err  error // once set, all work stops
}

// stopped records work, in units of about one word, and reports whether to give up.
func (p *pacer) stopped(work int) bool {
	p.work += work
	if p.work >= 2048 && p.err == nil {
		p.work, p.err = 0, p.ctx.Err()
	}
	return p.err != nil
}

func (p *pacer) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

const (
	pageBits = 16
	pageSize = 1 << pageBits
)

// A pack holds keys of 1 to 256 bytes in pages, so that it needs no pointer
// for each and never copies much at once. A record is the key's length less
// one, the key, and on a weighted pack a float64.
type pack struct {
	pages    []string
	open     []byte // the page being filled
	n        int
	weighted bool
}

func (s *pack) add(key string, weight float64) {
	if len(s.open)+1+len(key)+8 > pageSize {
		s.closePage()
	}
	s.open = append(append(s.open, byte(len(key)-1)), key...)
	if s.weighted {
		s.open = binary.BigEndian.AppendUint64(s.open, math.Float64bits(weight))
	}
	s.n++
}

func (s *pack) closePage() {
	if len(s.open) > 0 {
		s.pages, s.open = append(s.pages, string(s.open)), s.open[:0]
	}
}

// A ref locates a record by page and offset.
type ref uint32

func (s *pack) key(r ref) string {
	record := s.pages[r>>pageBits][r%pageSize:]
	return record[1 : int(record[0])+2]
}

func (s *pack) weight(r ref) float64 {
	if !s.weighted {
		return 0
	}
	record := s.pages[r>>pageBits][r%pageSize:]
	return float(record[int(record[0])+2:])
}

func float(bigEndian string) float64 {
	return math.Float64frombits(binary.BigEndian.Uint64([]byte(bigEndian[:8])))
}

// refs yields the records of the closed pages.
func (s *pack) refs() iter.Seq[ref] {
	extra := 2
	if s.weighted {
		extra += 8
	}
	return func(yield func(ref) bool) {
		for i, page := range s.pages {
			for at := 0; at < len(page); at += int(page[at]) + extra {
				if !yield(ref(i<<pageBits | at)) {
					return
				}
			}
		}
	}
}

// settle sorts the pack and merges equal keys, adding up their weights.
func (s *pack) settle(p *pacer) {
	if s.n == 0 {
		return
	}
	s.closePage()
	refs := make([]ref, 0, s.n)
	sorted, last := true, ""
	for r := range s.refs() {
		if p.stopped(1) {
			return
		}
		key := s.key(r)
		refs, sorted, last = append(refs, r), sorted && last < key, key
	}
	out := pack{open: s.open, weighted: s.weighted}
	s.open = nil
	if sorted {
		return
	}
	s.sort(p, refs, make([]ref, len(refs)), make([]uint16, len(refs)), 0)
	for i := 0; i < len(refs); {
		key, weight := s.key(refs[i]), 0.0
		for ; i < len(refs) && s.key(refs[i]) == key; i++ {
			if p.stopped(1) {
				return
			}
			weight += s.weight(refs[i])
		}
		out.add(key, weight)
	}
	out.closePage()
	s.pages, s.n = out.pages, out.n
}

// sort is a radix sort, most significant byte first, of records whose first
// depth bytes agree. spare and digits are scratch space as long as refs.
func (s *pack) sort(p *pacer, refs, spare []ref, digits []uint16, depth int) {
	if len(refs) <= 24 {
		p.stopped(len(refs))
		for i := 1; i < len(refs); i++ {
			r, j := refs[i], i
			for key := s.key(r); j > 0 && strings.Compare(s.key(refs[j-1]), key) > 0; j-- {
				refs[j] = refs[j-1]
			}
			refs[j] = r
		}
		return
	}
	var next [258]int32 // digit 0 is the end of the key
	for i, r := range refs {
		if p.stopped(1) {
			return
		}
		digits[i] = 0
		if key := s.key(r); depth < len(key) {
			digits[i] = uint16(key[depth]) + 1
		}
		next[digits[i]+1]++
	}
	for d := 1; d < len(next); d++ {
		next[d] += next[d-1]
	}
	for i, r := range refs {
		if p.stopped(1) {
			return
		}
		spare[next[digits[i]]] = r
		next[digits[i]]++
	}
	for at := 0; at < len(refs) && !p.stopped(min(len(refs)-at, pageSize)/16); {
		at += copy(refs[at:min(at+pageSize, len(refs))], spare[at:])
	}
	for d := 1; d <= 256 && p.err == nil; d++ {
		if from, to := next[d-1], next[d]; to-from > 1 {
			s.sort(p, refs[from:to], spare[from:to], digits[from:to], depth+1)
		}
	}
}

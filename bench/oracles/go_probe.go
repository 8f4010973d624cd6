// Package traceprobe logs which functions each test file runs. What package initialisation runs counts for none.
package traceprobe

import (
	"os"
	"sync"
)

var (
	lock   sync.Mutex
	log, _ = os.OpenFile(os.Getenv("TRACE_LOG"), os.O_APPEND|os.O_WRONLY, 0)
	logged = map[[2]string]bool{}

	testFile string
	// While no test runs, where functions are kept: forAll or forNext.
	keeping         map[string]bool
	forAll, forNext = map[string]bool{}, map[string]bool{}
)

func write(id string) {
	if pair := [2]string{testFile, id}; !logged[pair] {
		logged[pair] = true
		log.WriteString(testFile + "\t" + id + "\n")
	}
}

// Ran is the first statement of each of the product's functions.
func Ran(id string) {
	lock.Lock()
	defer lock.Unlock()
	if keeping != nil {
		keeping[id] = true
	} else if testFile != "" {
		write(id)
	}
}

// Main starts TestMain, whose work counts for every test of the package.
func Main() {
	lock.Lock()
	defer lock.Unlock()
	keeping = forAll
}

// Setup starts a suite's hook, whose work counts for the test that follows.
func Setup() {
	lock.Lock()
	defer lock.Unlock()
	keeping = forNext
}

// Test starts or resumes a test.
func Test(file string) {
	lock.Lock()
	defer lock.Unlock()
	testFile, keeping = file, nil
	write("")
	for _, kept := range []map[string]bool{forAll, forNext} {
		for id := range kept {
			write(id)
		}
	}
	forNext = map[string]bool{}
}

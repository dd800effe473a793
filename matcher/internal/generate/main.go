// Command generate compiles the filter of the built-in library. Run it from the repository's root, on a fresh index.
package main

import (
	"log"
	"os"

	"triage/matcher/internal/detect"
	"triage/signatures"
)

func main() {
	library, err := signatures.Load()
	if err != nil {
		log.Fatal(err)
	}
	filter, err := detect.BuiltinFilter(library, os.DirFS("testdata/captures"))
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("matcher/internal/detect/builtin.filter", filter, 0o644); err != nil {
		log.Fatal(err)
	}
}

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
	if err == nil {
		err = os.WriteFile("matcher/internal/detect/builtin.filter", detect.BuiltinFilter(library), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

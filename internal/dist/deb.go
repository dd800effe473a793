package main

import (
	"bytes"
	"crypto/md5"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

const control = `Package: triage
Version: %s
Architecture: %s
Maintainer: The triage authors
Installed-Size: %d
Section: admin
Priority: optional
Description: name the cause of a failure from its logs
 triage reads the journal, kubectl output, Terraform errors and support bundles,
 and answers offline with the cause, the line that proves it, and what to do.
`

// The scripts never enable or start the unit. They keep one that the administrator has started in step, through
// Debian's helpers, which heed policy-rc.d. Only reloading has no helper in Debian 12.
const (
	afterInstalling = `#!/bin/sh
set -e
case "$1" in configure | abort-upgrade | abort-deconfigure | abort-remove)
	deb-systemd-helper update-state triage.service >/dev/null || true
	if [ -z "$DPKG_ROOT" ] && [ -d /run/systemd/system ]; then
		systemctl --system daemon-reload >/dev/null || true
		[ -z "$2" ] || deb-systemd-invoke try-restart triage.service >/dev/null || true
	fi
esac
`
	beforeRemoving = `#!/bin/sh
set -e
if [ "$1" = remove ] && [ -z "$DPKG_ROOT" ] && [ -d /run/systemd/system ]; then
	deb-systemd-invoke stop triage.service >/dev/null || true
fi
`
	afterRemoving = `#!/bin/sh
set -e
if [ "$1" = remove ] && [ -z "$DPKG_ROOT" ] && [ -d /run/systemd/system ]; then
	systemctl --system daemon-reload >/dev/null || true
fi
if [ "$1" = purge ]; then
	deb-systemd-helper purge triage.service >/dev/null || true
fi
`
)

// deb returns a Debian package: an ar archive of a format version, the control files and the installed files.
func (r *release) deb(arch string, program []byte) ([]byte, error) {
	installed := []member{
		executable("./usr/bin/triage", program),
		link("./usr/bin/kubectl-triage", "triage"),
		file("./usr/lib/systemd/system/triage.service", r.unit),
		file("./usr/share/bash-completion/completions/triage", r.bash),
		file("./usr/share/doc/triage/README.md", r.readme),
		file("./usr/share/doc/triage/copyright", r.licence),
		file("./usr/share/fish/vendor_completions.d/triage.fish", r.fish),
		file("./usr/share/man/man1/triage.1.gz", gzipped(r.man)),
		link("./usr/share/man/man1/kubectl-triage.1.gz", "triage.1.gz"),
		file("./usr/share/zsh/vendor-completions/_triage", r.zsh),
	}
	var sums []byte
	kibibytes := 0
	for _, m := range installed {
		if kibibytes += len(m.data)/1024 + 1; m.target == "" {
			sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(m.data), strings.TrimPrefix(m.name, "./"))
		}
	}
	controls, controlErr := tarOf(r.made, []member{
		file("./control", fmt.Appendf(nil, control, debianVersion(r.version), arch, kibibytes)), file("./md5sums", sums),
		executable("./postinst", []byte(afterInstalling)), executable("./prerm", []byte(beforeRemoving)),
		executable("./postrm", []byte(afterRemoving)),
	})
	data, dataErr := tarOf(r.made, installed)
	out := bytes.NewBufferString("!<arch>\n")
	for _, m := range []member{file("debian-binary", []byte("2.0\n")), file("control.tar.gz", controls), file("data.tar.gz", data)} {
		fmt.Fprintf(out, "%-16s%-12d%-6d%-6d%-8o%-10d`\n%s", m.name, r.made.Unix(), 0, 0, m.mode, len(m.data), m.data)
		if len(m.data)%2 == 1 {
			out.WriteByte('\n')
		}
	}
	return out.Bytes(), errors.Join(controlErr, dataErr)
}

// debianVersion rewrites what git describe says so that dpkg orders it: a pre-release before its release, later
// commits after it, and a build without a tag before all.
func debianVersion(version string) string {
	version = strings.TrimPrefix(version, "v")
	if !regexp.MustCompile(`^\d+\.`).MatchString(version) {
		version = "0-" + version
	}
	version = regexp.MustCompile(`-(\d+)-g`).ReplaceAllString(version, "+$1.g")
	return strings.NewReplacer("-dirty", "+dirty", "-", "~").Replace(version)
}

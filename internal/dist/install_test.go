//go:build e2e && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"triage/internal/fixtures"
)

// shell runs a script in dir, and fails the test unless it succeeds and prints all that is wanted.
func shell(t *testing.T, dir, script string, wanted ...string) {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	for _, want := range wanted {
		if !strings.Contains(string(out), want) {
			t.Errorf("%s: want %q in\n%s", script, want, out)
		}
	}
}

// tryInstalled uses the programs in bin from an empty folder.
func tryInstalled(t *testing.T, bin string) {
	t.Helper()
	dir := t.TempDir()
	run := "export XDG_CONFIG_HOME='" + dir + "'; '" + bin + "'/"
	if err := os.WriteFile(filepath.Join(dir, "paste"), fixtures.Read(t, "testdata/captures/kubernetes/describe-pvc-missing-class.txt"), 0o600); err != nil {
		t.Fatal(err)
	}
	shell(t, dir, run+"triage < paste", "[k8s-pvc-storage-class-missing]")
	shell(t, dir, run+"kubectl-triage --help", "kubectl triage [TYPE/NAME]")
}

func TestReleaseInstalls(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(fixtures.Path("."))
	if err := run("v1.2.3", dir, []string{"linux/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	deb, folder := "triage_1.2.3_"+runtime.GOARCH+".deb", "triage_1.2.3_linux_"+runtime.GOARCH
	shell(t, dir, "sha256sum -c SHA256SUMS", deb+": OK", folder+".tar.gz: OK")

	shell(t, dir, "tar xzf *.tar.gz; ls "+folder, "LICENSE", "README.md", "triage.1")
	tryInstalled(t, filepath.Join(dir, folder))

	shell(t, dir, "dpkg-deb --raw-extract "+deb+" root; dpkg-deb --field "+deb, "Version: 1.2.3\n")
	root := filepath.Join(dir, "root")
	tryInstalled(t, filepath.Join(root, "usr/bin"))
	shell(t, root, "md5sum -c DEBIAN/md5sums; usr/bin/triage version", "triage v1.2.3 ")
	shell(t, root, "zcat usr/share/man/man1/triage.1.gz", `.TH TRIAGE 1 "" "triage v1.2.3"`)
	shell(t, root, "cat usr/share/bash-completion/completions/triage usr/share/zsh/vendor-completions/_triage usr/share/fish/vendor_completions.d/triage.fish",
		"__start_triage", "#compdef triage", "complete -c triage")
	// The unit must find the packaged program, and nothing may enable it.
	shell(t, root, `grep -E '^ExecStart=(/usr/bin/)?triage ' usr/lib/systemd/system/triage.service; test ! -e etc`)
	tryMaintainerScripts(t, dir, deb)
}

// tryMaintainerScripts takes the package through its life with the real dpkg and Debian's helpers.
func tryMaintainerScripts(t *testing.T, dir, deb string) {
	t.Helper()
	const prepare = `set -e; PATH=$PWD/mock:$PATH:/usr/sbin; mkdir -p mock; : > calls
printf '#!/bin/sh\necho "$*" >> %s/calls\n' "$PWD" > mock/systemctl; chmod +x mock/systemctl
`
	for script, want := range map[string]string{
		// In another root, nothing of this machine is touched, and a purge removes the link that enabled the unit.
		`link=target/etc/systemd/system/multi-user.target.wants/triage.service; mkdir -p "${link%/*}" target/var/lib/dpkg
		dpkg="dpkg --root=$PWD/target --log=/dev/null --force-script-chrootless"; $dpkg -i ` + deb + `; test ! -L $link
		ln -s /usr/lib/systemd/system/triage.service $link; $dpkg -r triage; test -L $link; $dpkg -P triage; test ! -L $link`: "",
		// On a running system, an upgrade restarts the unit and a removal stops it, unless policy-rc.d forbids that.
		`for folder in /run /var/lib /usr/sbin; do mount -t tmpfs tmpfs $folder; done; mkdir -p /run/systemd/system
		export DPKG_MAINTSCRIPT_PACKAGE=triage; life() { root/DEBIAN/postinst configure 1.0; root/DEBIAN/prerm remove; }
		life; printf '#!/bin/sh\nexit 101\n' > /usr/sbin/policy-rc.d; chmod +x /usr/sbin/policy-rc.d; life`: "--system daemon-reload;try-restart triage.service;stop triage.service;--system daemon-reload;",
	} {
		if err := os.WriteFile(filepath.Join(dir, "life"), []byte(prepare+script), 0o600); err != nil {
			t.Fatal(err)
		}
		shell(t, dir, `unshare -rm sh life; echo "calls: $(tr '\n' ';' < calls)."`, "calls: "+want+".")
	}
}

func TestCloneInstalls(t *testing.T) {
	dir := t.TempDir()
	// Nothing of the clone is left by the time that the program runs.
	shell(t, dir, "git clone -q 'file://"+fixtures.Path(".")+`' clone; make -C clone install PREFIX="$PWD/prefix"; rm -rf clone`)
	tryInstalled(t, filepath.Join(dir, "prefix/bin"))
	shell(t, dir, "head -n 1 prefix/share/man/man1/triage.1", ".TH TRIAGE 1")
}

func TestTheManualsProgramRunsInAnotherModule(t *testing.T) {
	dir, page := t.TempDir(), string(fixtures.Read(t, "docs/embedding.md"))
	fenced := func(language string) string {
		_, rest, _ := strings.Cut(page, "```"+language+"\n")
		text, _, found := strings.Cut(rest, "```")
		if !found {
			t.Fatalf("the page has no %s block", language)
		}
		return text
	}
	shell(t, dir, "mkdir watch; ln -s '"+fixtures.Path(".")+"' triage")
	for name, language := range map[string]string{"go.mod": "gomod", "main.go": "go"} {
		if err := os.WriteFile(filepath.Join(dir, "watch", name), []byte(fenced(language)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	shell(t, dir, "cd watch; go mod tidy; go run .", fenced("text"))
}

// Package browsers opens a test's own page in Chromium, Firefox or WebKit, and needs no driver for that.
package browsers

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"chessdemo/internal/testutil/xvfb"
)

// A Browser returns the command line that opens an address, with its own files in a folder.
// The server at that address is its proxy too, so it reaches nothing else.
type Browser func(t *testing.T, folder string, address *url.URL) []string

// All holds a browser for each engine, by its name.
var All = map[string]Browser{"Chromium": chromium, "Firefox": firefox, "WebKit": webKit}

// Visit serves some files by their paths, and opens "/". It returns what that page posts to "/report".
func (b Browser) Visit(t *testing.T, files map[string][]byte) []byte {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	reports := make(chan []byte, 1)
	server := httptest.NewServer(handler(maps.Clone(files), reports))
	defer server.Close()
	address, err := url.Parse(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	line := b(t, folder, address)
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()
	cmd := exec.CommandContext(ctx, line[0], line[1:]...)
	cmd.Env = append(os.Environ(), "HOME="+folder, "XDG_CACHE_HOME="+folder, "XDG_CONFIG_HOME="+folder, "XDG_DATA_HOME="+folder,
		"MOZ_CRASHREPORTER_DISABLE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // a browser is several processes, which end as a group
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	var output []byte
	ended := make(chan struct{})
	go func() {
		cmd.WaitDelay = time.Second
		output, err = cmd.CombinedOutput()
		close(ended)
	}()
	select {
	case report := <-reports:
		stop()
		<-ended
		return report
	case <-ended:
		t.Fatalf("%s ended without a report: %v\n%s", line[0], err, output)
		return nil
	}
}

func handler(files map[string][]byte, reports chan<- []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		file, found := files[r.URL.Path]
		switch {
		case r.URL.Host != "": // the browser asks its proxy for some other site
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path == "/report":
			report, _ := io.ReadAll(r.Body) // a report that is cut short fails when it is decoded
			reports <- report
		case found:
			_, _ = w.Write(file) // a browser that has gone needs no answer
		default:
			http.NotFound(w, r)
		}
	}
}

// find returns the first of some programs that is installed.
func find(t *testing.T, programs ...string) string {
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	t.Fatalf("%s is missing; scripts/setup.sh test installs it", programs[len(programs)-1])
	return ""
}

func chromium(t *testing.T, folder string, address *url.URL) []string {
	return []string{
		find(t, "google-chrome", "chromium-browser", "chromium"), "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-breakpad", "--disable-dev-shm-usage",
		"--remote-debugging-port=0", // without it, a headless Chromium may end once the page has loaded
		"--proxy-server=" + address.Host, "--user-data-dir=" + folder, address.String(),
	}
}

func firefox(t *testing.T, folder string, address *url.URL) []string {
	preferences := fmt.Sprintf(`user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.trr.mode", 5);
user_pref("network.dns.disabled", true);
user_pref("browser.startup.homepage_override.mstone", "ignore");
`, address.Hostname(), address.Port())
	for _, feature := range []string{
		"app.update.auto", "app.normandy.enabled", "browser.aboutwelcome.enabled", "browser.newtabpage.enabled",
		"browser.region.update.enabled", "browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled",
		"browser.shell.checkDefaultBrowser", "datareporting.healthreport.uploadEnabled", "datareporting.policy.dataSubmissionEnabled",
		"dom.push.connection.enabled", "extensions.update.enabled", "media.gmp-manager.updateEnabled",
		"network.captive-portal-service.enabled", "network.connectivity-service.enabled", "network.proxy.allow_bypass",
		"network.proxy.failover_direct", "toolkit.telemetry.enabled",
	} {
		preferences += fmt.Sprintf("user_pref(%q, false);\n", feature)
	}
	if err := os.WriteFile(filepath.Join(folder, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{find(t, "firefox", "firefox-esr"), "--headless", "--no-remote", "--profile", folder, address.String()}
}

// webKit is the small browser that comes with WebKitGTK. It has no headless mode, so it gets a display of its own.
func webKit(t *testing.T, _ string, address *url.URL) []string {
	installed, _ := filepath.Glob("/usr/lib*/*/webkit2gtk-4.1/MiniBrowser") // the pattern is well formed
	program := find(t, append(installed, "/usr/libexec/webkit2gtk-4.1/MiniBrowser", "MiniBrowser")...)
	display, err := xvfb.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Stop)
	return []string{program, "--proxy=" + address.String(), "--ignore-host=" + address.Hostname(), address.String()}
}

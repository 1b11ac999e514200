package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

const asProgram = "BREAKTHROUGH_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	m.Run()
}

func program(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

func TestItSpeaksUCIWithNoArguments(t *testing.T) {
	engine := program(t)
	engine.Stdin = strings.NewReader("uci\ngo depth 1\n")
	out, err := engine.Output()
	if err != nil || !strings.HasPrefix(string(out), "id name Breakthrough ") || !strings.Contains(string(out), "\nbestmove ") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestAnArgumentIsWrongUsage(t *testing.T) {
	engine := program(t, "serve")
	if out, _ := engine.CombinedOutput(); engine.ProcessState.ExitCode() != statusUsage || !strings.Contains(string(out), "serve") {
		t.Errorf("got %q, %v", out, engine.ProcessState)
	}
}

func TestCtrlCEndsADeepPerft(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows can't send the signal")
	}
	engine := program(t)
	in, _ := engine.StdinPipe()
	out, _ := engine.StdoutPipe()
	var complaints strings.Builder
	engine.Stderr = &complaints
	if err := engine.Start(); err != nil {
		t.Fatal(err)
	}
	// The complaint about the first word shows that the command has been read.
	_, _ = io.WriteString(in, "now go perft 30\n")
	_, _ = bufio.NewReader(out).ReadString('\n')
	_ = engine.Process.Signal(os.Interrupt)
	_ = engine.Wait()
	if engine.ProcessState.ExitCode() != 1 || !strings.Contains(complaints.String(), "interrupted") {
		t.Errorf("got %q, %v", &complaints, engine.ProcessState)
	}
}

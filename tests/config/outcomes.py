def one_line(done, status):
    """The only thing that a refused command says."""
    assert (done.returncode, done.stdout) == (status, ""), done
    (line,) = done.stderr.splitlines()
    return line

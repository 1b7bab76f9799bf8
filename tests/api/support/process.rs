use std::{
    env,
    fs::{self, File},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use super::eventually;

/// With these, and nothing inherited, a server can never reach a real account.
pub(super) const ISOLATION: [(&str, &str); 4] = [
    ("AWS_ACCESS_KEY_ID", "test"),
    ("AWS_SECRET_ACCESS_KEY", "test"),
    ("AWS_REGION", "us-east-1"),
    ("AWS_EC2_METADATA_DISABLED", "true"),
];

/// A run of the `parlour` command, in an empty folder. Dropping it kills it.
pub struct Process {
    child: Child,
    folder: TempDir,
}

pub struct Exit {
    pub success: bool,
    pub stdout: String,
    pub stderr: String,
}

#[track_caller]
pub fn assert_one_clear_line(exit: Exit, cause: &str) {
    assert!(!exit.success);
    assert_eq!(exit.stdout, "");
    assert_eq!(exit.stderr.lines().count(), 1, "{}", exit.stderr);
    assert!(exit.stderr.contains(cause), "{cause} is not named in: {}", exit.stderr);
}

impl Process {
    pub fn spawn(args: &[&str], settings: &[(&str, &str)]) -> Self {
        Self::start(Command::new(program()), args, settings)
    }

    /// One of the workspace's examples, in place of `parlour`.
    pub fn spawn_example(name: &str, args: &[&str], settings: &[(&str, &str)]) -> Self {
        let example = PathBuf::from(env!("CARGO_BIN_EXE_parlour")).with_file_name("examples").join(name);
        assert!(example.exists(), "run `cargo build --examples` first, as a plain `cargo test` does");
        Self::start(Command::new(example), args, settings)
    }

    /// With 256 descriptors and 1 GB of address space.
    #[cfg(target_os = "linux")]
    pub fn spawn_confined(args: &[&str]) -> Self {
        Self::spawn_after("ulimit -n 256 && ulimit -v 1048576", args, &[])
    }

    #[cfg(target_os = "linux")]
    pub fn spawn_after(shell_command: &str, args: &[&str], settings: &[(&str, &str)]) -> Self {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!(r#"{shell_command} && exec "$0" "$@""#)]).arg(program());
        Self::start(shell, args, settings)
    }

    /// The process can write to no file past this many bytes, its log included, as on a full disk.
    #[cfg(target_os = "linux")]
    pub fn limit_files(&self, bytes: Option<u64>) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        let limit = Rlimit { current: bytes, maximum: None };
        prlimit(Some(Pid::from_child(&self.child)), Resource::Fsize, limit).unwrap();
    }

    fn start(mut command: Command, args: &[&str], settings: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let child = command
            .args(args)
            .env_clear()
            .envs(ISOLATION)
            .envs(settings.iter().copied())
            .current_dir(&folder)
            .stdin(Stdio::null())
            .stdout(File::create(folder.path().join("stdout")).unwrap())
            .stderr(File::create(folder.path().join("stderr")).unwrap())
            .spawn()
            .unwrap();
        Self { child, folder }
    }

    pub fn run(args: &[&str], settings: &[(&str, &str)]) -> Exit {
        Self::spawn(args, settings).wait()
    }

    #[cfg(unix)]
    pub fn stop(&mut self, signal: rustix::process::Signal) -> Exit {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.child), signal).unwrap();
        self.wait()
    }

    pub fn wait(&mut self) -> Exit {
        let status = eventually("parlour to exit", || self.child.try_wait().unwrap());
        Exit { success: status.success(), stdout: self.stdout(), stderr: self.stderr() }
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits until the process listens.
    pub fn url(&mut self) -> String {
        eventually("parlour to listen", || {
            assert!(self.child.try_wait().unwrap().is_none(), "parlour exited: {}", self.stderr());
            let stdout = self.stdout();
            let (url, _) = stdout.split_once("listening on ")?.1.split_once('\n')?;
            Some(url.to_owned())
        })
    }

    pub fn stdout(&self) -> String {
        self.output("stdout")
    }

    pub fn stderr(&self) -> String {
        self.output("stderr")
    }

    fn output(&self, stream: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.path().join(stream)).unwrap()).into_owned()
    }

    /// `kill -9`: the process gets no chance to tidy up.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn program() -> PathBuf {
    let program = env::var("PARLOUR_BIN").unwrap_or_else(|_| env!("CARGO_BIN_EXE_parlour").into());
    fs::canonicalize(program).unwrap()
}

pub fn path_of(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

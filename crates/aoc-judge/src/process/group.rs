//! A process that can be ended together with those that it starts.

#[cfg(unix)]
pub(super) use unix::Group;
#[cfg(windows)]
pub(super) use windows::Group;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A process group, by its leader.
    pub(in crate::process) struct Group(Child);

    impl Group {
        pub(in crate::process) fn spawn(mut command: Command) -> io::Result<Self> {
            command.process_group(0).spawn().map(Self)
        }

        pub(in crate::process) fn id(&self) -> u32 {
            self.0.id()
        }

        pub(in crate::process) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.0.try_wait()
        }

        pub(in crate::process) fn kill(&mut self) {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::process::{Command, ExitStatus};

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    /// A job, by its first process.
    pub(in crate::process) struct Group(Box<dyn ChildWrapper>);

    impl Group {
        pub(in crate::process) fn spawn(command: Command) -> io::Result<Self> {
            CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
        }

        pub(in crate::process) fn id(&self) -> u32 {
            self.0.id()
        }

        pub(in crate::process) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.0.inner_mut().try_wait()
        }

        pub(in crate::process) fn kill(&mut self) {
            let _ = self.0.kill();
        }
    }
}

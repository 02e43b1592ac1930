//! The program under test: started with no shell, asked a line for each question, and never left running.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{ErrorSink, ProgramSetup, ProtocolError, Question, Reply, Respondent, interrupt};
use crate::progress;

/// The longest line that is read as one answer, which has room for the indexes of over 100,000 shapes.
const MAX_ANSWER_BYTES: u64 = 1 << 20;
/// The longest piece of standard error that is taken as one line.
const MAX_ERROR_BYTES: u64 = 2000;
/// How many answers may wait to be read, before a program that floods its output is held up.
const MAX_UNREAD_ANSWERS: usize = 256;
/// How often a wait for an answer stops to look for an exit or a Ctrl+C.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program gets to end by itself.
const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(500);

/// Every process that has been started. When hitlab ends, a thread that holds one is never unwound.
static STARTED: Mutex<Vec<Weak<Process>>> = Mutex::new(Vec::new());

/// The running program under test. Dropping it kills the program and its children.
pub(crate) struct Program {
    process: Arc<Process>,
    /// Lines for its standard input, or `None` once that is closed.
    questions: Option<Sender<String>>,
    /// Lines from its standard output.
    lines: Receiver<String>,
    setup: ProgramSetup,
    errors: Option<ErrorSink>,
    /// Whether it has printed any answer, since it was first started.
    has_answered: bool,
}

/// A process and its group, which any thread can stop. It is `None` once it has been stopped.
struct Process(Mutex<Option<Box<dyn ChildWrapper>>>);

impl Program {
    /// Starts the program. Its standard error goes to `errors`, or else is hitlab's own.
    pub fn start(setup: &ProgramSetup, errors: Option<ErrorSink>) -> Result<Self, ProtocolError> {
        let name = setup.command.first().cloned().unwrap_or_default();
        let mut command = Command::new(&name);
        command.args(setup.command.iter().skip(1)).stdin(Stdio::piped()).stdout(Stdio::piped());
        if errors.is_some() {
            command.stderr(Stdio::piped());
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Tell Windows to open no console for the program, as it would when started from a window.
        #[cfg(windows)]
        if errors.is_some() {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            command.wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW));
        }

        // Take the lock before spawning, so that no process is ever running unlisted.
        let mut started = lock(&STARTED);
        let mut child = command.spawn().map_err(|error| ProtocolError::CannotStart(name, error))?;

        // Give each pipe a thread, since any of them can block for ever.
        let ((questions, unsent), (unread, lines)) =
            (mpsc::channel(), mpsc::sync_channel(MAX_UNREAD_ANSWERS));
        let (input, output) =
            child.stdin().take().zip(child.stdout().take()).expect("both are piped");
        thread::spawn(move || write_lines(input, &unsent));
        thread::spawn(move || {
            read_lines(output, MAX_ANSWER_BYTES).try_for_each(|line| unread.send(line))
        });
        if let Some((pipe, sink)) = child.stderr().take().zip(errors.clone()) {
            thread::spawn(move || read_lines(pipe, MAX_ERROR_BYTES).for_each(&*sink));
        }
        let process = Arc::new(Process(Mutex::new(Some(child))));
        started.retain(|other| other.strong_count() > 0);
        started.push(Arc::downgrade(&process));
        Ok(Self {
            process,
            questions: Some(questions),
            lines,
            setup: setup.clone(),
            errors,
            has_answered: false,
        })
    }

    /// Kills every program that is still running, on whichever thread it is being asked.
    pub fn stop_all() {
        for process in lock(&STARTED).iter().filter_map(Weak::upgrade) {
            process.stop();
        }
    }

    /// Waits for the program's next line, or says why none will come.
    fn next_line(&mut self, timeout: Duration) -> Result<String, ProtocolError> {
        let asked = Instant::now();
        let mut ended: Option<Instant> = None;
        while !interrupt::is_interrupted() && progress::check().is_ok() {
            let is_closed = match self.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) => return Ok(line.trim().to_owned()),
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            let status = self.process.exit_status();
            // Wait a little after the program ends, since its last line or its exit status may still be on the way.
            let is_over = (is_closed || status.is_some())
                && ended.get_or_insert_with(Instant::now).elapsed() > EXIT_GRACE_PERIOD;
            match status {
                Some(status) if is_closed || is_over => return Err(why_it_ended(status)),
                None if is_over => return Err(ProtocolError::FellSilent),
                _ if is_closed => thread::sleep(POLL_INTERVAL),
                _ if asked.elapsed() <= timeout => {}
                _ if self.has_answered => return Err(ProtocolError::Hung(timeout)),
                _ => return Err(ProtocolError::NeverAnswered(timeout)),
            }
        }
        Err(ProtocolError::Interrupted)
    }

    /// Fails if it has printed a line that answers no question.
    fn refuse_unasked_line(&self) -> Result<(), ProtocolError> {
        match self.lines.try_recv() {
            Ok(line) => Err(ProtocolError::Chatty(line.trim().chars().take(80).collect())),
            Err(_) => Ok(()),
        }
    }
}

impl Respondent for Program {
    fn send(&mut self, questions: &[Question]) -> Result<(), ProtocolError> {
        self.refuse_unasked_line()?;
        // Ignore a failed send, since no answer then comes and `receive` finds out why.
        if let Some(input) = &self.questions
            && !questions.is_empty()
        {
            let _ =
                input.send(questions.iter().map(|question| question.to_string() + "\n").collect());
        }
        Ok(())
    }

    fn receive(&mut self, question: &Question) -> Result<Reply, ProtocolError> {
        let line = self.next_line(self.setup.timeout)?;
        self.has_answered = true;
        question.parse_reply(&line).map_err(|wanted| ProtocolError::Garbled {
            found: line.chars().take(80).collect(),
            wanted,
        })
    }

    fn restart(&mut self) -> Result<(), ProtocolError> {
        self.process.stop();
        let has_answered = self.has_answered;
        *self = Self::start(&self.setup, self.errors.clone())?;
        self.has_answered = has_answered;
        Ok(())
    }

    fn check(&mut self) -> Result<(), ProtocolError> {
        self.refuse_unasked_line()?;
        self.process.exit_status().map_or(Ok(()), |status| Err(ProtocolError::Quit(status)))
    }

    fn finish(&mut self) -> Result<(), ProtocolError> {
        self.questions = None;
        match self.next_line(EXIT_GRACE_PERIOD) {
            Ok(line) if Reply::could_be(&line) => Err(ProtocolError::Chatty(line)),
            Err(ProtocolError::Interrupted) => Err(ProtocolError::Interrupted),
            _ => Ok(()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.process.stop();
    }
}

impl Process {
    /// How it ended, if it has.
    fn exit_status(&self) -> Option<ExitStatus> {
        lock(&self.0).as_mut()?.try_wait().ok()?
    }

    /// Kills the whole group, for the sake of a script that starts the real program.
    fn stop(&self) {
        if let Some(mut child) = lock(&self.0).take() {
            let _ = child.start_kill();
            let _ = child.wait();
        }
    }
}

/// The error for a program that has ended with this `status` while it was being asked.
///
/// On Windows, Ctrl+C reaches the program as well, and may end it before hitlab has heard of it.
fn why_it_ended(status: ExitStatus) -> ProtocolError {
    thread::sleep(POLL_INTERVAL);
    if interrupt::is_interrupted() {
        ProtocolError::Interrupted
    } else {
        ProtocolError::Died(status)
    }
}

/// Locks `mutex`, even if a thread has panicked with it. A process must be stopped all the same.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes each of `lines` to the program, until either side closes.
fn write_lines(mut input: ChildStdin, lines: &Receiver<String>) -> io::Result<()> {
    lines.iter().try_for_each(|line| input.write_all(line.as_bytes()))
}

/// Each line that comes down `pipe`, without its line end, until that closes.
fn read_lines(pipe: impl Read, max_bytes: u64) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        pipe.by_ref().take(max_bytes).read_until(b'\n', &mut bytes).ok()?;
        let line = String::from_utf8_lossy(&bytes);
        (!line.is_empty()).then(|| line.trim_start_matches('\u{FEFF}').trim_end().to_owned())
    })
}

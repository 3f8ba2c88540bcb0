//! A stand-in for the site: one account, the same small puzzle every day, and any reply that a test queues.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use crate::pages;

pub const TOKEN: &str = "f00dfacade0123456789";
/// Its sum is 23, and ten times that is 230. There is no line end after it.
pub const INPUT: &str = "4\n8\n11";

pub enum Reply {
    Whole(u16, String),
    /// Promises more bytes than come before the connection closes.
    CutShort,
    /// Sends a little, and then nothing until the client leaves.
    Stalled,
    /// Never ends.
    Endless,
}

#[derive(Clone)]
pub struct Request {
    /// Such as "GET /settings".
    pub line: String,
    pub headers: HashMap<String, String>,
    pub form: HashMap<String, String>,
    pub arrival: Instant,
}

#[derive(Default)]
pub struct State {
    pub requests: Vec<Request>,
    /// These go out first, in place of the usual replies.
    pub queue: VecDeque<Reply>,
    pub solutions: [String; 2],
    /// How many parts are solved.
    pub stars: usize,
}

pub struct Site {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Site {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let solutions = ["23", "230"].map(String::from);
        let state = Arc::new(Mutex::new(State { solutions, ..State::default() }));
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = Arc::clone(&shared);
                std::thread::spawn(move || serve(&stream, &state));
            }
        });
        Self { url, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn next(&self, reply: Reply) {
        self.state().queue.push_back(reply);
    }

    pub fn next_verdict(&self, sentences: &str) {
        self.next(Reply::Whole(200, pages::verdict(sentences)));
    }

    pub fn lines(&self) -> Vec<String> {
        self.state().requests.iter().map(|request| request.line.clone()).collect()
    }

    /// Every answer that was posted.
    pub fn answers(&self) -> Vec<String> {
        self.state()
            .requests
            .iter()
            .filter_map(|request| request.form.get("answer").cloned())
            .collect()
    }
}

impl State {
    fn usual_reply(&mut self, request: &Request) -> Reply {
        let is_known = request.headers.get("cookie") == Some(&format!("session={TOKEN}"));
        let (status, body) = match (request.line.rsplit('/').next().unwrap(), is_known) {
            ("input", true) => (200, INPUT.to_owned()),
            ("input", false) => (400, pages::LOG_IN.to_owned()),
            ("settings", true) => (200, String::new()),
            ("answer", true) => (200, pages::verdict(self.judge(&request.form))),
            ("answer", false) => (200, pages::puzzle(None)),
            (board, true) if board.ends_with(".json") => (200, pages::BOARD.to_owned()),
            (day, _) if day.parse::<u8>().is_ok() => {
                (200, pages::puzzle(is_known.then_some(&self.solutions[..self.stars])))
            }
            _ => (302, String::new()),
        };
        Reply::Whole(status, body)
    }

    fn judge(&mut self, form: &HashMap<String, String>) -> &'static str {
        if form["level"] != (self.stars + 1).to_string() {
            return pages::WRONG_LEVEL;
        }
        let (answer, solution) = (&form["answer"], &self.solutions[self.stars]);
        if answer == solution {
            self.stars += 1;
            return pages::RIGHT;
        }
        match (answer.parse::<i64>(), solution.parse::<i64>()) {
            (Ok(answer), Ok(solution)) if answer > solution => pages::TOO_HIGH,
            (Ok(_), Ok(_)) => pages::TOO_LOW,
            _ => pages::WRONG,
        }
    }
}

fn serve(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let request = read_request(stream)?;
    let mut state = state.lock().unwrap();
    let reply = state.queue.pop_front().unwrap_or_else(|| state.usual_reply(&request));
    state.requests.push(request);
    drop(state);

    let head = |status, length: u64| {
        format!("HTTP/1.1 {status} Mock\r\nLocation: /followed\r\nContent-Length: {length}\r\n\r\n")
    };
    match reply {
        Reply::Whole(status, body) => write!(stream, "{}{body}", head(status, body.len() as u64)),
        Reply::CutShort => write!(stream, "{}4\n8", head(200, 100)),
        Reply::Stalled => {
            write!(stream, "{}4\n8", head(200, 100))?;
            io::copy(&mut stream, &mut io::sink()).map(drop)
        }
        Reply::Endless => {
            write!(stream, "{}", head(200, 1 << 50))?;
            io::copy(&mut io::repeat(b'7'), &mut stream).map(drop)
        }
    }
}

fn read_request(stream: &TcpStream) -> io::Result<Request> {
    let mut reader = BufReader::new(stream);
    let mut lines = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let line = lines.next().ok_or(io::ErrorKind::UnexpectedEof)?.replace(" HTTP/1.1", "");
    let headers: HashMap<String, String> = lines
        .filter_map(|line| {
            line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into()))
        })
        .collect();
    let mut body =
        vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body)?;
    let form = form_urlencoded::parse(&body).into_owned().collect();
    Ok(Request { line, headers, form, arrival: Instant::now() })
}

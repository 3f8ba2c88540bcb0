mod day01;
mod day02;
#[cfg(test)]
mod patterns;
#[cfg(test)]
mod toolkit;

#![no_main]
doorwright_fuzz::target!(stored);

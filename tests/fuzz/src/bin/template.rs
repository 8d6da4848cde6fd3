#![no_main]
doorwright_fuzz::target!(template);

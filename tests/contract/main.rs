//! What must agree with the code: the template, the watch router, the OpenAPI document, stored data and the docs.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![recursion_limit = "256"]

mod deployment;
mod feed;
mod gateway;
mod hashing;
mod layers;
mod live;
mod meter;
mod openapi;
mod rankings;
mod rankings_around;
mod readme;
mod releases;
mod routes;
mod stack;
mod storage;
mod stores;
mod support;
mod tables;
mod worker;

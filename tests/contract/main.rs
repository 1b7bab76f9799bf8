//! What must agree with the code: the template, the watch router, the OpenAPI document, stored data and the docs.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod openapi;
mod support;

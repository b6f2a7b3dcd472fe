//! Keeps other sites in the same browser from driving the studio, reading from it or framing it.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Plotly sets styles inline, and saves pictures through `blob:` and `data:`.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn check(request: Request, next: Next) -> Response {
    let is_the_page = request.method() == Method::GET && request.uri().path() == "/";
    let mut response = match refusal(request.headers(), is_the_page) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    let headers = [
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Any site may link to the page, which changes nothing by opening.
fn refusal(headers: &HeaderMap, is_the_page: bool) -> Option<&'static str> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST.as_str()).unwrap_or_default();
    // A site can point a name of its own at this computer, and the browser then takes the studio for part of it.
    if !matches!(host.split(':').next(), Some("127.0.0.1" | "localhost")) {
        return Some("The studio answers only at 127.0.0.1 or localhost.");
    }
    let is_own = text(header::ORIGIN.as_str()).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
        && text("sec-fetch-site").is_none_or(|site| matches!(site, "same-origin" | "none"));
    (!is_own && !is_the_page).then_some("The studio answers only its own page.")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_let_in(host: &str, other: Option<(&'static str, &str)>) -> bool {
        let pairs = [("host", host)].into_iter().chain(other);
        let headers = pairs.map(|(name, value)| (header::HeaderName::from_static(name), value.parse().unwrap()));
        refusal(&headers.collect(), false).is_none()
    }

    #[test]
    fn only_its_own_page_is_let_in() {
        let own = "127.0.0.1:8421";
        assert!(is_let_in(own, None) && is_let_in("localhost:9000", Some(("origin", "http://localhost:9000"))));
        assert!(is_let_in(own, Some(("sec-fetch-site", "same-origin"))));
        assert!(!is_let_in("localhost.example:8421", None) && !is_let_in("", None));
        for origin in ["null", "http://127.0.0.1:8000", "https://127.0.0.1:8421", "http://site.example"] {
            assert!(!is_let_in(own, Some(("origin", origin))), "{origin}");
        }
        for site in ["same-site", "cross-site"] {
            assert!(!is_let_in(own, Some(("sec-fetch-site", site))), "{site}");
        }
    }
}

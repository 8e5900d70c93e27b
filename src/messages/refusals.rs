//! Why a single sign-on or a launch was refused. These also go in the log, so they hold no token.

use std::fmt::{self, Display, Formatter};

use crate::error::Refusal;

impl Display for Refusal {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::State => "This sign-in was begun in another browser, or took too long, or cookies are blocked.",
            Self::Signature => "The token’s signature does not match its sender’s keys.",
            Self::Algorithm => "The token is not signed, or is signed with an algorithm that is not accepted.",
            Self::Issuer => "The token has the wrong issuer.",
            Self::Audience => "The token’s audience is another site.",
            Self::Nonce => "The token’s nonce is not the one that this site sent.",
            Self::Expired => "The token has expired, or is not valid yet. A server’s clock may be wrong.",
            Self::Replayed => "The token has been used already.",
            Self::Unreadable => "The token could not be read.",
            Self::Claim(name) => return write!(out, "The token has no usable `{name}` claim."),
            Self::UnknownPlatform { issuer } => return write!(out, "No single platform is registered here for the issuer {issuer:?} and this client ID."),
            Self::Deployment(id) => return write!(out, "The deployment {id:?} is not registered. This site’s administrator can add it."),
            Self::NoCourseRole => "You are neither a student nor a teacher of this course.",
            Self::Declined(code) => return write!(out, "The sign-in was declined, with the code {code:?}."),
            Self::NoAccount => "No account here is linked to yours, and this site is not taking new ones. If you have one, sign in to it and link it on its page.",
            Self::Domain => "New accounts are only for verified addresses at certain domains, and yours is not one of them.",
            Self::LinkedElsewhere => "One of these two accounts is linked to another already.",
            Self::OtherIdentity => "That is not the account that yours is linked to.",
        })
    }
}

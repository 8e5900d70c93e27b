//! Forecasts a learner's score on a full mock from their first answers. `docs/readiness.md` gives the model.
//!
//! Describe an exam's bank as an [`Outline`] and a learner's history as [`StudyEvent`]s. Then:
//!
//! - To measure the questions, in a job, call [`calibrate`] on each learner's [`Evidence::counted`]; store the
//!   [`Parameters`].
//! - To get ready to serve, call [`Forecaster::new`], cached under the versions of the bank and the parameters.
//! - To build a learner's [`ModelState`], or draw the chart, call [`evidence`], then [`Forecaster::replay`] or
//!   [`Forecaster::trend`].
//! - To show the forecast, call [`Forecaster::forecast`].
//! - To score the model itself, call [`evaluate::evaluate`].

mod calibration;
pub mod evaluate;
mod evidence;
mod forecaster;
mod log;
mod model;
mod outline;
mod parameters;
mod score;
mod selection;
#[cfg(test)]
pub(crate) mod simulated;
#[cfg(test)]
mod tests;
mod verdict;

pub use calibration::calibrate;
pub use evidence::{Evidence, LESSON_PRIMING, evidence, is_after_lesson, left_out};
pub use forecaster::{DIAGNOSTIC_QUESTIONS, Estimate, Forecast, Forecaster, Reliability};
pub use log::{Act, Reading, StudyEvent};
pub use model::ModelState;
pub(crate) use outline::neediest;
pub use outline::{Listed, Outline};
pub use parameters::{ENOUGH_ANSWERS, Fit, Parameters};
pub use score::{Horizon, Score};
pub use verdict::ReadinessVerdict;

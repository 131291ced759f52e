//! Judges the report's claims by what was measured.

use serde::Serialize;

use super::{Curve, Findings, NeighbourGrid};
use crate::plot::grouped;

/// Whether a claim is true of a collection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It is.
    Holds,
    /// The difference that decides it is within two standard errors of an accuracy.
    TooClose,
    /// It is not.
    Fails,
}

impl Verdict {
    /// The verdict in words.
    pub fn text(self) -> &'static str {
        match self {
            Self::Holds => "Holds",
            Self::TooClose => "Too close to call",
            Self::Fails => "Does not hold",
        }
    }
}

/// Something that the 1999 report says, and what became of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Claim {
    /// The name of the figure that shows it.
    pub figure: &'static str,
    /// What the report says.
    pub statement: &'static str,
    /// Whether it is true here.
    pub verdict: Verdict,
    /// The figures that decide it.
    pub evidence: String,
}

fn peak(curve: &Curve) -> String {
    let (size, accuracy) = curve.peak();
    format!("{:.1}% with {} terms", 100.0 * accuracy, grouped(size))
}

fn gap(lead: f64) -> String {
    format!("{:.1} points {}", 100.0 * lead.abs(), if lead < 0.0 { "less" } else { "more" })
}

/// By how much the best accuracy at the sizes in `range` is above the best at the others.
fn lead_within(curve: &Curve, range: std::ops::RangeInclusive<usize>) -> f64 {
    let best = |inside: bool| {
        curve
            .points()
            .filter(|it| range.contains(&it.0) == inside)
            .map(|it| it.1)
            .fold(0.0, f64::max)
    };
    best(true) - best(false)
}

impl Findings {
    /// The report's claims, as far as the experiments that were run can judge them.
    pub fn claims(&self) -> Vec<Claim> {
        let (bayes, knn) = (&self.words.bayes, &self.words.knn);
        let claim = |figure, statement, lead: f64, evidence| Claim {
            figure,
            statement,
            verdict: self.judge(lead),
            evidence,
        };
        let [one, ten, most] = [1, 10, NeighbourGrid::MAX_K].map(|k| knn.of(k));
        let (best_k, best) = (knn.best_k(), knn.of(knn.best_k()));
        let mut leads: Vec<f64> = knn.0.iter().map(|it| lead_within(it, 10..=300)).collect();
        leads.sort_by(f64::total_cmp);
        let inside = leads.iter().filter(|&&it| it > 0.0).count();
        let mut claims = vec![
            claim(
                "grid",
                "More neighbours are better, all the way to 70.",
                most.lead_over(one).min(most.lead_over(ten)),
                format!(
                    "Averaged over the sizes, 70 neighbours score {} than 1, and {} than 10. The highest peak is at k = {best_k}.",
                    gap(most.lead_over(one)),
                    gap(most.lead_over(ten)),
                ),
            ),
            claim(
                "smoothed",
                "k-NN is at its best with 10 to 300 terms.",
                leads[leads.len() / 2],
                format!(
                    "{inside} of the {} values of k peak there. {best_k}-NN peaks at {}.",
                    leads.len(),
                    peak(best)
                ),
            ),
            claim(
                "bayes-against-knn",
                "Naive Bayes beats the best k-NN.",
                bayes.peak().1 - best.peak().1,
                format!("Naive Bayes reaches {}, and {best_k}-NN {}.", peak(bayes), peak(best)),
            ),
            claim(
                "bayes-against-knn",
                "Naive Bayes is at its best with about 50 terms.",
                lead_within(bayes, 20..=100),
                format!(
                    "With 20 to 100 terms it scores at best {} than with another number.",
                    gap(lead_within(bayes, 20..=100))
                ),
            ),
        ];
        if let Some(it) = &self.comparisons {
            let versus = |name: &str, other: &super::Results| {
                let (by_knn, by_bayes) =
                    (other.knn.of(1).lead_over(one), other.bayes.lead_over(bayes));
                (
                    by_knn,
                    format!(
                        "Averaged over the sizes, {name} score {} with 1-NN and {} with naive Bayes.",
                        gap(by_knn),
                        gap(by_bayes)
                    ),
                )
            };
            let (lead, evidence) = versus("clusters", &it.clusters);
            claims.push(claim(
                "clusters",
                "Clustering words beats selecting them, for 1-NN.",
                lead,
                evidence,
            ));
            let (lead, evidence) = versus("binary vectors", &it.binary);
            claims.push(claim(
                "binary",
                "Binary vectors do a little better than counts.",
                lead,
                evidence,
            ));
        }
        claims.push(self.knee_claim());
        claims
    }

    fn judge(&self, lead: f64) -> Verdict {
        let accuracy = self.words.knn.of(1).peak().1.clamp(0.05, 0.95);
        let noise = 2.0 * (accuracy * (1.0 - accuracy) / self.tested as f64).sqrt();
        match lead {
            _ if lead > noise => Verdict::Holds,
            _ if lead < -noise => Verdict::Fails,
            _ => Verdict::TooClose,
        }
    }

    /// The curves whose knees are compared.
    pub(super) fn knee_curves(&self) -> Vec<(String, &Curve)> {
        let (knn, best_k) = (&self.words.knn, self.words.knn.best_k());
        let mut curves = vec![
            ("Naive Bayes".into(), &self.words.bayes),
            (format!("{best_k}-NN"), knn.of(best_k)),
        ];
        curves.extend(
            self.comparisons.iter().map(|it| ("1-NN on clusters".into(), it.clusters.knn.of(1))),
        );
        curves
    }

    fn knee_claim(&self) -> Claim {
        let knees = self
            .knee_curves()
            .into_iter()
            .map(|(name, curve)| (name, curve.sizes[curve.knee(self.baseline)]));
        let (texts, near): (Vec<String>, Vec<bool>) = knees
            .map(|(name, size)| (format!("{name}: {}", grouped(size)), (20..=100).contains(&size)))
            .unzip();
        Claim {
            figure: "knee",
            statement: "Every method has its knee near 50 terms: the data's intrinsic dimensionality.",
            verdict: if near.iter().all(|&it| it) { Verdict::Holds } else { Verdict::Fails },
            evidence: format!("Terms at the knee. {}.", texts.join("; ")),
        }
    }
}

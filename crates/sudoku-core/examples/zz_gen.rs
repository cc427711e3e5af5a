//! Scratch.
use std::time::Duration;
use sudoku_core::*;
fn cpu() -> f64 {
    let s = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    s.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6
}
// zz_gen N SECONDS "a=b c=d" ...
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (n, secs): (u64, u64) = (args[1].parse().unwrap(), args[2].parse().unwrap());
    for spec in &args[3..] {
        let (mut g, mut t, mut html, mut with) = (
            Generator::new(1).layout(Layout::new(9).unwrap()),
            Puzzle::default(),
            None,
            None,
        );
        let (mut explain, mut from) = (true, 0);
        for o in spec.split(' ') {
            let (k, v) = o.split_once('=').unwrap_or((o, ""));
            match k {
                "c" => g = g.clues(v.split(',').map(|c| c.parse().unwrap())),
                "l" => g = g.level(v.parse().unwrap()),
                "s" => g = g.symmetry(v.parse().unwrap()),
                "cs" => g = g.clue_symmetry(v.parse().unwrap()),
                "n" => {
                    with = Some(v.parse().unwrap());
                    g = g.needs(v.parse().unwrap())
                }
                "g" => g = g.givens(..=v.parse::<usize>().unwrap()),
                "size" => t = Puzzle::new(Layout::new(v.parse().unwrap()).unwrap()),
                "latin" => t = Puzzle::new(Layout::without_boxes(v.parse().unwrap()).unwrap()),
                "r" => t.add_variant(v.parse().unwrap()).unwrap(),
                "killer" => g = g.killer(),
                "jigsaw" => g = g.jigsaw(),
                "min" => g = g.minimal(),
                "noex" => explain = false,
                "from" => from = v.parse().unwrap(),
                "html" => html = Some(v.to_string()),
                _ => panic!("{k}"),
            }
        }
        let g = g.template(t);
        let (mut times, mut gi, mut cl, mut lines, mut ef, mut ra) =
            (vec![], vec![], vec![], vec![], vec![], vec![]);
        let (mut book, mut errs, mut worst) =
            (render::Booklet::new(spec), vec![], (0, String::new()));
        for k in from..from + n {
            let t0 = cpu();
            let p = g
                .clone()
                .budget(&g.default_budget().timeout(Duration::from_secs(secs)))
                .puzzle(k);
            times.push((cpu() - t0) as usize);
            let p = match p {
                Ok(p) => p,
                Err(e) => {
                    errs.push(format!("{e:?}"));
                    if errs.len() > 1 {
                        break;
                    }
                    continue;
                }
            };
            gi.push(p.givens().count());
            cl.push(p.rules().len());
            if explain {
                let e = p
                    .explainer()
                    .budget(&Budget::unlimited().timeout(Duration::from_secs(secs)));
                match with.map_or(e.clone(), |t| e.with(t)).explain() {
                    Ok(e) => {
                        let w = e
                            .iter()
                            .map(|s| (s.to_string().lines().count(), s.technique().to_string()))
                            .max()
                            .unwrap_or_default();
                        lines.push(w.0);
                        worst = worst.max(w);
                        ef.push(e.effort() as usize);
                        ra.push(e.rating().to_tenths() as usize);
                        book.push(p, Some(e.rating()), Some(e.solution()));
                    }
                    Err(e) => errs.push(format!("explain {e}")),
                }
            }
        }
        let m = |v: &mut Vec<usize>| {
            v.sort();
            if v.is_empty() {
                "-".into()
            } else {
                format!("{}/{}/{}", v[0], v[v.len() / 2], v[v.len() - 1])
            }
        };
        println!(
            "{spec:30} ms {:16} giv {:9} clues {:9} rat {:9} eff {:14} lines {} {} {}",
            m(&mut times),
            m(&mut gi),
            m(&mut cl),
            m(&mut ra),
            m(&mut ef),
            m(&mut lines),
            if worst.0 > 16 { &worst.1 } else { "" },
            errs.join(" ")
        );
        if let Some(h) = html {
            std::fs::write(h, book.to_html()).unwrap()
        }
    }
}

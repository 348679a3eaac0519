//! The terrain as triangles, kept for as long as the camera is still.

use super::camera::Camera;
use super::canvas::Canvas;
use super::terrain;
use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Color32, Rect, Shape, TextureId};

/// All that the terrain's picture depends on.
#[derive(PartialEq)]
struct Conditions {
    /// Each sheet has a texture of its own.
    sheet: TextureId,
    camera: Camera,
    clip: Rect,
    /// Tells the themes apart.
    sea: Color32,
    opacity: f32,
    pixels_per_point: f32,
}

#[derive(Default)]
pub struct Backdrop {
    conditions: Option<Conditions>,
    meshes: Vec<(Rect, Shape)>,
}

impl Backdrop {
    pub fn paint(&mut self, canvas: &Canvas) {
        let Canvas { painter, camera, sheet, palette } = canvas;
        let (ctx, layer, pixels_per_point) = (painter.ctx(), painter.layer_id(), painter.pixels_per_point());
        let conditions = Some(Conditions {
            sheet: sheet.halo(ctx).0.id(),
            camera: *camera,
            clip: painter.clip_rect(),
            sea: palette.sea,
            opacity: painter.opacity(),
            pixels_per_point,
        });
        if conditions != self.conditions {
            // Nothing is kept from a frame in motion, since the next will differ too.
            *self = Self { conditions, meshes: Vec::new() };
            terrain::paint(canvas);
        } else if self.meshes.is_empty() {
            let first = ctx.graphics_mut(|layers| layers.entry(layer).next_idx().0);
            terrain::paint(canvas);
            let shapes = ctx.graphics_mut(|layers| layers.entry(layer).all_entries().skip(first).cloned().collect());
            let mesh = |ClippedPrimitive { clip_rect, primitive }| match primitive {
                Primitive::Mesh(mesh) => Some((clip_rect, Shape::mesh(mesh))),
                Primitive::Callback(_) => None,
            };
            self.meshes = ctx.tessellate(shapes, pixels_per_point).into_iter().filter_map(mesh).collect();
        } else {
            ctx.graphics_mut(|layers| {
                for (clip, mesh) in &self.meshes {
                    layers.entry(layer).add(*clip, mesh.clone());
                }
            });
        }
    }
}

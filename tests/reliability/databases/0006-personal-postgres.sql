SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.audit (
    id character varying NOT NULL,
    at double precision NOT NULL,
    event character varying NOT NULL,
    person character varying NOT NULL,
    detail json NOT NULL,
    gate_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    channel character varying NOT NULL,
    task_id character varying NOT NULL,
    action_hash character varying NOT NULL,
    link character varying NOT NULL
);

CREATE TABLE public.audit_action (
    id character varying NOT NULL,
    parts json NOT NULL
);

CREATE TABLE public.conversation (
    thread_id character varying NOT NULL,
    person character varying NOT NULL,
    account character varying NOT NULL,
    began_after character varying,
    context_id character varying,
    seen_ts character varying,
    skipped json NOT NULL
);

CREATE TABLE public.device_flow (
    person character varying NOT NULL,
    sealed character varying NOT NULL,
    "interval" double precision NOT NULL,
    poll_at double precision NOT NULL,
    expires_at double precision NOT NULL,
    "end" character varying,
    ended_at double precision
);

CREATE TABLE public.firing (
    id character varying NOT NULL,
    trigger character varying NOT NULL,
    effect character varying NOT NULL,
    incident character varying,
    repeats character varying,
    posted_at double precision NOT NULL,
    judged_at double precision NOT NULL
);

CREATE TABLE public.gate (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    turn_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    task_id character varying NOT NULL,
    fingerprint character varying NOT NULL,
    kind character varying NOT NULL,
    parts json NOT NULL,
    state character varying NOT NULL,
    opened_at double precision NOT NULL,
    check_at double precision NOT NULL,
    reminded boolean NOT NULL,
    votes json NOT NULL,
    verdict character varying,
    decided_by json NOT NULL,
    words json NOT NULL,
    files json NOT NULL,
    remark json NOT NULL,
    closure character varying,
    reply json DEFAULT '{}'::json NOT NULL,
    stopped_by character varying,
    vetted_under character varying
);

CREATE TABLE public.login (
    id character varying NOT NULL,
    sealed character varying NOT NULL,
    refreshing_until double precision NOT NULL
);

CREATE TABLE public.policy_file (
    id integer NOT NULL,
    path json NOT NULL
);

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.rating (
    run_id character varying NOT NULL,
    person character varying NOT NULL,
    at double precision NOT NULL,
    is_helpful boolean NOT NULL,
    comment json NOT NULL,
    link character varying NOT NULL
);

CREATE TABLE public.signal (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    kind character varying NOT NULL,
    author character varying NOT NULL,
    target character varying NOT NULL,
    detail json NOT NULL,
    received_at double precision NOT NULL
);

CREATE TABLE public.spend (
    id bigint NOT NULL,
    at double precision NOT NULL,
    entry json NOT NULL
);

CREATE TABLE public.thread (
    id character varying NOT NULL,
    channel character varying NOT NULL,
    ts character varying NOT NULL,
    participants json NOT NULL,
    epoch integer NOT NULL,
    wake_at double precision,
    trusted_until double precision,
    agent character varying,
    context_id character varying,
    muted boolean NOT NULL,
    seen_ts character varying,
    gated json NOT NULL,
    refused_at double precision,
    kept_back json DEFAULT '[]'::json NOT NULL
);

CREATE TABLE public.trigger_lock (
    name character varying NOT NULL
);

CREATE TABLE public.turn (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    ts character varying NOT NULL,
    author character varying NOT NULL,
    addressed boolean NOT NULL,
    event json NOT NULL,
    received_at double precision NOT NULL,
    sent_in_last_minute integer NOT NULL,
    state character varying NOT NULL,
    shows_waiting boolean NOT NULL,
    first_try_at double precision,
    task_id character varying,
    bare_messages json NOT NULL,
    marks json NOT NULL,
    posts json NOT NULL,
    stopped_by character varying,
    notice json NOT NULL,
    outcome character varying,
    ended_at double precision,
    origin character varying DEFAULT 'person'::character varying NOT NULL,
    audience character varying DEFAULT 'author'::character varying NOT NULL,
    due_at double precision,
    takeovers integer DEFAULT 0 NOT NULL,
    first_text_at double precision,
    trigger character varying,
    is_personal boolean DEFAULT false NOT NULL
);

CREATE TABLE public.turn_usage (
    id character varying NOT NULL,
    at double precision NOT NULL,
    agent character varying NOT NULL,
    asker character varying NOT NULL,
    outcome character varying NOT NULL,
    first_text_seconds double precision,
    seconds double precision NOT NULL
);

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);

INSERT INTO public.alembic_version VALUES ('0006');

INSERT INTO public.audit VALUES ('68785d59eb7d4addb7c34193270e6ca4', 1641396260.9173741, 'vote', 'U0BOB', '""', 'ab20731eee824d01b05368c465a2dc27', 'anon-tnganq', 'default', 'C0GENERAL', 'dd15c888-6598-41fd-a642-be0415ba933c', '27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260816823');
INSERT INTO public.audit VALUES ('7192b6c77a3646888df11bda8f1d50bb', 1641396260.9276135, 'vote', 'anon-tnganq', '""', 'ab20731eee824d01b05368c465a2dc27', 'anon-tnganq', 'default', 'C0GENERAL', 'dd15c888-6598-41fd-a642-be0415ba933c', '27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260816823');
INSERT INTO public.audit VALUES ('9934df9e3e8a4c7e8c38a5dc1f842327', 1641396260.9484074, 'sending', '', '""', 'ab20731eee824d01b05368c465a2dc27', 'anon-tnganq', 'default', 'C0GENERAL', 'dd15c888-6598-41fd-a642-be0415ba933c', '27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260816823');
INSERT INTO public.audit VALUES ('a2660dd52cff45afbbf437a190b62f04', 1641396260.9277205, 'approved', 'anon-tnganq', '"U0BOB anon-tnganq"', 'ab20731eee824d01b05368c465a2dc27', 'anon-tnganq', 'default', 'C0GENERAL', 'dd15c888-6598-41fd-a642-be0415ba933c', '27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260816823');
INSERT INTO public.audit VALUES ('b0c05e1970314e44a13462947727086b', 1641396260.8625236, 'opened', 'anon-tnganq', '"action"', 'ab20731eee824d01b05368c465a2dc27', 'anon-tnganq', 'default', 'C0GENERAL', 'dd15c888-6598-41fd-a642-be0415ba933c', '27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260816823');
INSERT INTO public.audit VALUES ('ff72bab6dc1b48c18c6add16e3f766a7', 1641396260.9581857, 'taken', '', '""', 'ab20731eee824d01b05368c465a2dc27', 'anon-tnganq', 'default', 'C0GENERAL', 'dd15c888-6598-41fd-a642-be0415ba933c', '27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260816823');
INSERT INTO public.audit VALUES ('d5d743ee4f83412e9199f06a3ece3659', 1641396262.6233063, 'opened', 'U0ALICE', '"action"', 'ffa776ca4174404981ce401098bbaa7a', 'U0ALICE', 'default', 'C0GENERAL', '3e8b3f2d-579d-471a-a899-5380b747d2c8', 'ab523aa6713978090682536b1e1df21db66d99685b267f883c5effb2667200b1', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396262489976');
INSERT INTO public.audit VALUES ('b16f31b3d7c2455cb9265cfadbc5e276', 1641396262.762393, 'vote', 'U0BOB', '""', 'ffa776ca4174404981ce401098bbaa7a', 'U0ALICE', 'default', 'C0GENERAL', '3e8b3f2d-579d-471a-a899-5380b747d2c8', 'ab523aa6713978090682536b1e1df21db66d99685b267f883c5effb2667200b1', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396262489976');
INSERT INTO public.audit VALUES ('e8d48b4e550a4a74bd01706c3f65619f', 1641396262.8394418, 'opened', 'U0ALICE', '"either"', '68eab0a55c2b425999284cb2b9ad584c', 'U0ALICE', 'default', 'C0GENERAL', 'c5e5b93b-5ce8-4c0d-ac24-301dba600c99', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396262788843');
INSERT INTO public.audit VALUES ('0e23ccf749e14345adea1a9277c5144c', 1641396262.9845386, 'reply_held', 'U0ALICE', '"only staging"', '68eab0a55c2b425999284cb2b9ad584c', 'U0ALICE', 'default', 'C0GENERAL', 'c5e5b93b-5ce8-4c0d-ac24-301dba600c99', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396262788843');
INSERT INTO public.audit VALUES ('2b161079e57f416fb223823bf5690892', 1641396263.0430572, 'vote', 'U0BOB', '""', '68eab0a55c2b425999284cb2b9ad584c', 'U0ALICE', 'default', 'C0GENERAL', 'c5e5b93b-5ce8-4c0d-ac24-301dba600c99', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396262788843');

INSERT INTO public.audit_action VALUES ('27c598fd22c17fdab3da521713a2bcf6b44247a2555b04d9ce47ded4e4af9fbc', '[{"erased": true}]');
INSERT INTO public.audit_action VALUES ('ab523aa6713978090682536b1e1df21db66d99685b267f883c5effb2667200b1', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "e1760e94-4ca4-466c-8c19-9cec9b80578c", "tool": "refund_order", "arguments": {"order": 4471}}}]');
INSERT INTO public.audit_action VALUES ('44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', '[{"text": "Which one?"}]');

INSERT INTO public.conversation VALUES ('T0SANDBOX:C0OPS:1641396261.759083', '', '', NULL, 'f7a6da06-a304-4720-abde-be1c3f79f594', '1641396261.759083', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0OPS:1641396261.818499', '', '', NULL, '1cac7b91-39d1-4f73-9cb5-f71dc87c5834', '1641396261.818499', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641396262.489976', 'U0ALICE', 'b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952', NULL, '17963d21-1734-4905-8e85-d2cc8fb8dc32', '1641396262.587642', '["1641396262.554255"]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641396262.788843', 'U0ALICE', 'b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952', NULL, '43bbcdc6-8557-4a08-becb-96e607f3ba19', '1641396262.788843', '[]');

INSERT INTO public.device_flow VALUES ('U0BOB', 'gAAAAABh1bgmCaZIEbTOq4rGZWxCC6b5Din9dlhdvIiPQG5nkX6g7I2gGln6zuUVo8iVukB19nALR164_rZ95-V8sxdttylHMf5EJDprWXN5q6H5fIxNVN5wcG9Vu2EnAgbb_-YMRL2q5hz6m9Z6Tn5dQw5uTN-XD16hYE30-SfA-Sxj2PZ66pf7zK4BVdaIQ-mEhc5SzBGWxVUB0oSEFsRdlYAT26YCxVkIPGzfEBjFbI8ssFsxX6kVRwVmBozhEiZD7UdG0ko8T9e1SbFZvvEVVMJQrvNLm_IERMSuq24ngO7L1-AdlfRCTRo-1NCdTDMpWYBTBqcl', 0.2, 1641396263.20771, 11641396262.58062, NULL, NULL);

INSERT INTO public.firing VALUES ('C0OPS:1641396261.759083', 'alerts', 'run', '7917f1dd6232663cab385eeb3ec3e6ee9ce87ba859701e0ac7e4e87a047e064c', NULL, 1641396261.759083, 1641396261.769542);
INSERT INTO public.firing VALUES ('C0OPS:1641396261.818499', 'alerts', 'run', '820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3', NULL, 1641396261.818499, 1641396261.8248777);
INSERT INTO public.firing VALUES ('C0OPS:1641396262.032678', 'alerts', 'point', '820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3', 'C0OPS:1641396261.818499', 1641396262.032678, 1641396262.0398297);

INSERT INTO public.gate VALUES ('68eab0a55c2b425999284cb2b9ad584c', 'T0SANDBOX:C0GENERAL:1641396262.788843', 'C0GENERAL:1641396262.788843', 'U0ALICE', 'default', 'c5e5b93b-5ce8-4c0d-ac24-301dba600c99', '88251ae3c1fef988164f20ffc51cdcb437ac6ec52f682a77cec7d9222bbc144f', 'either', '[{"text": "Which one?"}]', 'open', 1641396262.8392315, 1641396323.0508888, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{"number": 1, "turn_id": "C0GENERAL:1641396262.963761", "author": "U0ALICE", "edited_ts": "0", "text": "only staging", "file_names": [], "is_held": true}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('ffa776ca4174404981ce401098bbaa7a', 'T0SANDBOX:C0GENERAL:1641396262.489976', 'C0GENERAL:1641396262.587642', 'U0ALICE', 'default', '3e8b3f2d-579d-471a-a899-5380b747d2c8', '264e6a66e65b7518128841a8893e66269e191b0c95ed4b53036489d24e93c7bf', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "e1760e94-4ca4-466c-8c19-9cec9b80578c", "tool": "refund_order", "arguments": {"order": 4471}}}]', 'open', 1641396262.6230857, 1641396322.768887, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');

INSERT INTO public.login VALUES ('U0ALICE', 'gAAAAABh1bgmhWnaZ4_bmy2WJKU0L6bBXrJheFAh1WekVwatXHRfkkX8QFvvo9m7VfvCeju9hDiCpo-NYJovBs3oO_PRjJdZ6YnOhhJa7OIzbZ0v7nZZ0x1dZN-I8mPcOa50bXyAPxDAJaJzDwGWZaLBtx4NDs2_TExs9FR698ywJhLqmCalg6mxvOTxMHPBDDC-QQ5cn0X582g6EwbgmSH4loVp4_NPlWwty-HjcNZ7D-oG7yl6THtlbjmFq8_bEfW0X-qyxv_lkgpAu7b1obkXxQQWKyj1P4zEVFWYPZg1xVWh9C2NXmjjl1n7HpSDJtmeDuOhYGHA0hHG0gYETTglWnu2qY0L6jm0tJ8hXYxqCBudYQEhXeGZIQ_JIHvEMk5AdPrVCLPz-ljAdHBWwWjLYFkkSIGJM6Q4kdqfTjo5YFUviQ2iKx-C8PcL9Dwh42cGBf0IpSiUKFtMUhCDhgdPIIeZLphmXF4Em2wPjTrKAdc1wxH-5JGul3f3EABA_32koeks96oVyku-xkvPhfNy7RwUTikxyseRaaBinLru4cvXy9BMSaiqWtlLJitpNHQDJtSEw4WrWI6vUyylM6ng7nZ2nC2UYRA_oTDAHgLW_PedmsjlbGr0TbbQrQt0IkxWg5nHcnE0', 0);

INSERT INTO public.policy_file VALUES (1, '"/srv/bridge/bridge.toml"');

INSERT INTO public.procrastinate_events VALUES (25, 16, 'deferred', '2022-01-05 15:24:23.073959+00');
INSERT INTO public.procrastinate_events VALUES (26, 17, 'deferred', '2022-01-05 15:24:23.122852+00');

INSERT INTO public.procrastinate_jobs VALUES (16, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396262.489976', 'T0SANDBOX:C0GENERAL:1641396262.489976', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396262.489976"}', 'todo', NULL, 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (17, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396262.788843', 'T0SANDBOX:C0GENERAL:1641396262.788843', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396262.788843"}', 'todo', NULL, 0, false, NULL);

INSERT INTO public.rating VALUES ('C0GENERAL:1641396260.816823/1', 'anon-tnganq', 1641396260.980133, false, '""', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396260969940?thread_ts=1641396260.816823');
INSERT INTO public.rating VALUES ('C0GENERAL:1641396262.489976/0', 'U0ALICE', 1641396262.542091, false, '"Too little about owls."', 'http://127.0.0.1:41499/archives/C0GENERAL/p1641396262535719?thread_ts=1641396262.489976');

INSERT INTO public.spend VALUES (1, 1641396260.584648, '{"at": 1641396260.584648, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (2, 1641396260.6022198, '{"at": 1641396260.6022198, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (3, 1641396260.8104146, '{"at": 1641396260.8104146, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (4, 1641396260.8775518, '{"at": 1641396260.8775518, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (5, 1641396260.884761, '{"at": 1641396260.884761, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (6, 1641396260.9119232, '{"at": 1641396260.9119232, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (7, 1641396260.9249072, '{"at": 1641396260.9249072, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (8, 1641396260.9374735, '{"at": 1641396260.9374735, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (9, 1641396260.9436867, '{"at": 1641396260.9436867, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (10, 1641396260.9612615, '{"at": 1641396260.9612615, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (11, 1641396260.974308, '{"at": 1641396260.974308, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (12, 1641396260.988218, '{"at": 1641396260.988218, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"views.open": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (13, 1641396261.803638, '{"at": 1641396261.803638, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (14, 1641396262.021606, '{"at": 1641396262.021606, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (15, 1641396262.2269022, '{"at": 1641396262.2269022, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (16, 1641396262.260978, '{"at": 1641396262.260978, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (17, 1641396262.2756956, '{"at": 1641396262.2756956, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (18, 1641396262.483402, '{"at": 1641396262.483402, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (19, 1641396262.5275254, '{"at": 1641396262.5275254, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (20, 1641396262.547298, '{"at": 1641396262.547298, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"views.open": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (21, 1641396262.5855281, '{"at": 1641396262.5855281, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (22, 1641396262.609449, '{"at": 1641396262.609449, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (23, 1641396262.7382886, '{"at": 1641396262.7382886, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (24, 1641396262.7591631, '{"at": 1641396262.7591631, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (25, 1641396262.7782133, '{"at": 1641396262.7782133, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.update": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (26, 1641396262.954221, '{"at": 1641396262.954221, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (27, 1641396262.9812033, '{"at": 1641396262.9812033, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (28, 1641396262.992818, '{"at": 1641396262.992818, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (29, 1641396263.0105984, '{"at": 1641396263.0105984, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.update": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (30, 1641396263.0389543, '{"at": 1641396263.0389543, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (31, 1641396263.0608265, '{"at": 1641396263.0608265, "replica": "367b427b0230487ea1bd96f75ed39cd0", "calls": {"chat.update": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396261.818499', 'C0OPS', '1641396261.818499', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396262.032678', 'C0OPS', '1641396262.032678', '[]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396260.543268', 'C0GENERAL', '1641396260.543268', '[]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396260.816823', 'C0GENERAL', '1641396260.816823', '[]', 3, NULL, NULL, 'default', NULL, false, NULL, '[1641396260.8622549, 1641396260.92766]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396262.242483', 'C0GENERAL', '1641396262.242483', '["U0ALICE"]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396261.759083', 'C0OPS', '1641396261.759083', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396262.489976', 'C0GENERAL', '1641396262.489976', '["U0ALICE", "U0BOB"]', 2, 1641396322.8041372, 1641396263.8042605, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396262.788843', 'C0GENERAL', '1641396262.788843', '["U0ALICE"]', 1, 1641396323.0589657, 1641396264.070204, 'default', NULL, false, NULL, '[]', NULL, '["1641396262.963761"]');

INSERT INTO public.trigger_lock VALUES ('alerts');

INSERT INTO public.turn VALUES ('C0GENERAL:1641396260.543268', 'T0SANDBOX:C0GENERAL:1641396260.543268', '1641396260.543268', 'anon-tnganq', true, '{}', 1641396260.5461576, 0, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'command', 1641396260.8143752, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396260.816823', 'T0SANDBOX:C0GENERAL:1641396260.816823', '1641396260.816823', 'anon-tnganq', true, '{}', 1641396260.81838, 1, 'done', false, 1641396260.850522, NULL, '[]', '[{}]', '{"ab20731eee824d01b05368c465a2dc27.card": {"digest": "18d32ce2b892ebcdaf498d2d0950ad10c53d3da9edbabb5221016fd872cd249c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396260.816823", "at": 1641396260.885962, "ts": "1641396260.889858"}, "1.0": {"digest": "882e1d5e45d2a8e0dded64730fc0334eb6730a7e600c337d93d2ca6c73f95a22", "streaming": false, "placeholder": false, "length": 9, "channel": "C0GENERAL", "thread_ts": "1641396260.816823", "at": 1641396260.9642775, "ts": "1641396260.969940"}}', NULL, '""', 'completed', 1641396260.9780352, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396262.489976', 'T0SANDBOX:C0GENERAL:1641396262.489976', '1641396262.489976', 'U0ALICE', true, '{}', 1641396262.4914308, 1, 'done', false, 1641396262.5185277, '6976eb53-a9d1-4862-8956-1f54046ce553', '[]', '[]', '{"0.0": {"digest": "865b0a60e004bb29df0cc49cdf69c1fe6998e708f23033346cac8501cb8d7072", "placeholder": false, "length": 11, "channel": "C0GENERAL", "thread_ts": "1641396262.489976", "at": 1641396262.5304945, "ts": "1641396262.535719"}}', NULL, '""', 'completed', 1641396262.539575, 'person', 'author', NULL, 0, 1641396262.5392456, NULL, true);
INSERT INTO public.turn VALUES ('C0OPS:1641396261.759083', 'T0SANDBOX:C0OPS:1641396261.759083', '1641396261.759083', 'B0ALERTS', true, '{}', 1641396261.760166, 0, 'done', false, 1641396261.7959175, 'f1e26ede-33f6-43b5-9b43-5b6f0ca65aa4', '[]', '[]', '{"0.0": {"digest": "1bcada70a71bfd56b0ca1ea246beba52f467025063aabb27805b2a5fa65b1ff3", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396261.759083", "at": 1641396261.8056703, "ts": "1641396261.810569"}}', NULL, '""', 'completed', 1641396261.814055, 'automation', 'author', NULL, 0, 1641396261.8137887, 'alerts', true);
INSERT INTO public.turn VALUES ('C0OPS:1641396262.032678', 'T0SANDBOX:C0OPS:1641396262.032678', '1641396262.032678', 'B0ALERTS', true, '{}', 1641396262.0333958, 2, 'done', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "a5a4e0efdae14e747449e9d928b030455cfd179b8e112914b6216789fc07ed5a", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396262.032678", "at": 1641396262.22897, "ts": "1641396262.232954"}}', NULL, '"This has come up already. See <http://127.0.0.1:41499/archives/C0OPS/p1641396261818499|its thread>."', 'unsent', 1641396262.2368734, 'automation', 'author', NULL, 0, NULL, 'alerts', false);
INSERT INTO public.turn VALUES ('C0OPS:1641396261.818499', 'T0SANDBOX:C0OPS:1641396261.818499', '1641396261.818499', 'B0ALERTS', true, '{}', 1641396261.819301, 1, 'done', false, 1641396261.8444176, 'ee17a395-3b6e-4523-b00c-581f916aed68', '[]', '[]', '{"0.0": {"digest": "bb5dade2838b4d4c4085f6fdccf1a2eaafd1ff49ad2f2bf9706f19c508a439f1", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396261.818499", "at": 1641396262.0236273, "ts": "1641396262.027512"}}', NULL, '""', 'completed', 1641396262.0312235, 'automation', 'author', NULL, 0, 1641396262.0308552, 'alerts', true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396262.242483', 'T0SANDBOX:C0GENERAL:1641396262.242483', '1641396262.242483', 'U0ALICE', true, '{}', 1641396262.243602, 0, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'command', 1641396262.4875097, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396262.587642', 'T0SANDBOX:C0GENERAL:1641396262.489976', '1641396262.587642', 'U0ALICE', true, '{"text": "<@U0BOT> refund it"}', 1641396262.5884905, 2, 'parked', false, 1641396262.6155334, '3e8b3f2d-579d-471a-a899-5380b747d2c8', '[]', '[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"ffa776ca4174404981ce401098bbaa7a.card": {"digest": "20a49bb3ae5e3565ec2e6f8069a8f382f3556cc902983678eb6fca4d82ecdcfe", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396262.489976", "at": 1641396262.7404683, "ts": "1641396262.745086"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396262.554255', 'T0SANDBOX:C0GENERAL:1641396262.489976', '1641396262.554255', 'U0BOB', true, '{"text": "<@U0BOT> bats"}', 1641396262.5555775, 0, 'logging_in', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396262.788843', 'T0SANDBOX:C0GENERAL:1641396262.788843', '1641396262.788843', 'U0ALICE', true, '{"text": "<@U0BOT> choose"}', 1641396262.7905269, 3, 'parked', false, 1641396262.8314357, 'c5e5b93b-5ce8-4c0d-ac24-301dba600c99', '[]', '[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"68eab0a55c2b425999284cb2b9ad584c.card": {"digest": "0f07900f88e0131211dd8ccd9d56eda3b8a90f6fa01ea0da7920cc67c436961b", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396262.788843", "at": 1641396262.9564784, "ts": "1641396262.963334"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396262.963761', 'T0SANDBOX:C0GENERAL:1641396262.788843', '1641396262.963761', 'U0ALICE', false, '{}', 1641396262.9647615, 4, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'reply', 1641396262.984146, 'person', 'author', NULL, 0, NULL, NULL, false);

INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396260.816823/1', 1641396260.81838, 'default', 'anon-tnganq', 'completed', NULL, 0.16);
INSERT INTO public.turn_usage VALUES ('C0OPS:1641396261.759083/0', 1641396261.760166, 'default', '', 'completed', 0.054, 0.054);
INSERT INTO public.turn_usage VALUES ('C0OPS:1641396261.818499/0', 1641396261.819301, 'default', '', 'completed', 0.212, 0.212);
INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396262.489976/0', 1641396262.4914308, 'default', 'U0ALICE', 'completed', 0.048, 0.048);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 26, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 17, true);

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.audit_action
    ADD CONSTRAINT audit_action_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.conversation
    ADD CONSTRAINT conversation_pkey PRIMARY KEY (thread_id, person);

ALTER TABLE ONLY public.device_flow
    ADD CONSTRAINT device_flow_pkey PRIMARY KEY (person);

ALTER TABLE ONLY public.firing
    ADD CONSTRAINT firing_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.gate
    ADD CONSTRAINT gate_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.login
    ADD CONSTRAINT login_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.policy_file
    ADD CONSTRAINT policy_file_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rating
    ADD CONSTRAINT rating_pkey PRIMARY KEY (run_id, person);

ALTER TABLE ONLY public.signal
    ADD CONSTRAINT signal_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spend
    ADD CONSTRAINT spend_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.thread
    ADD CONSTRAINT thread_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.trigger_lock
    ADD CONSTRAINT trigger_lock_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.turn
    ADD CONSTRAINT turn_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.turn_usage
    ADD CONSTRAINT turn_usage_pkey PRIMARY KEY (id);

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);

CREATE INDEX ix_audit_at ON public.audit USING btree (at);

CREATE INDEX ix_firing_trigger ON public.firing USING btree (trigger, effect, posted_at);

CREATE INDEX ix_gate_state ON public.gate USING btree (state);

CREATE INDEX ix_gate_turn_id ON public.gate USING btree (turn_id);

CREATE INDEX ix_signal_thread_id ON public.signal USING btree (thread_id);

CREATE INDEX ix_thread_wake_at ON public.thread USING btree (wake_at);

CREATE INDEX ix_turn_author ON public.turn USING btree (author, received_at);

CREATE INDEX ix_turn_ended_at ON public.turn USING btree (ended_at);

CREATE INDEX ix_turn_thread ON public.turn USING btree (thread_id, state);

CREATE INDEX ix_turn_usage_at ON public.turn_usage USING btree (at);

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
